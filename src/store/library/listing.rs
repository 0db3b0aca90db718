//! The files in a folder, in the order that they are played.

use std::cmp::Ordering;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::campaign::CampaignId;
use super::open::{FileList, LevelFile, PackFile};
use crate::formats::printable;
use crate::modes::{Level, LevelId, Mode};
use crate::store::disk::folders::Folders;

impl LevelFile {
    /// The next level in the list that it was chosen from, even if this file is no longer there. `mode` is its level's.
    pub fn next_in_list(&self, mode: Mode, folders: &Folders) -> Option<(Self, Level)> {
        let list = self.list?;
        if let Some(line) = self.line {
            let pack = PackFile::at(&self.path)?;
            let mut later = pack.levels_from(line.saturating_add(1));
            return later.find_map(|(file, level)| Some((file, level.ok()?)));
        }
        let paths = if list == FileList::Pack { paths_in(self.pack()) } else { paths_in_maps(folders) };
        let later = paths.iter().filter(|path| path.is_file() && natural_order(path, &self.path).is_gt());
        let files = later.map(|path| Self::in_list(path, list));
        let mut opened = files.filter_map(|file| Some((file.clone(), file.open().ok()?)));
        opened.find(|(_, level)| list == FileList::Pack || level.mode() == mode)
    }

    /// The pack file or the folder that it is in.
    pub fn pack(&self) -> &Path {
        self.path.parent().filter(|_| self.line.is_none()).unwrap_or(&self.path)
    }
}

/// Whether a name that was given for a level is a folder's or a pack file's. An ID wins over a folder of that name.
pub fn is_pack(name: &Path) -> bool {
    let is_an_id = |name: &str| name.parse::<LevelId>().is_ok() || name.parse::<CampaignId>().is_ok();
    (name.is_dir() && !name.to_str().is_some_and(is_an_id)) || PackFile::at(name).is_some()
}

pub fn folder_title(folder: &Path) -> String {
    // Only a path such as `.` needs the disk to name it.
    let named = match folder.file_name() {
        Some(_) => folder.to_owned(),
        None => folder.canonicalize().unwrap_or_else(|_| folder.to_owned()),
    };
    let name = named.file_name().unwrap_or(named.as_os_str());
    printable(&name.to_string_lossy())
}

/// Those of `./maps` and of the player's maps folder, as one list.
pub fn paths_in_maps(folders: &Folders) -> Vec<PathBuf> {
    let mut maps = vec![folders.maps(), PathBuf::from("maps")];
    maps.dedup_by_key(|folder| folder.canonicalize().ok());
    let maps = maps.iter().flat_map(std::path::absolute);
    let mut paths: Vec<PathBuf> = maps.flat_map(|folder| paths_in(&folder)).collect();
    paths.sort_by(|one, other| natural_order(one, other));
    paths
}

pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    walk(WalkDir::new(folder).max_depth(1)).map(DirEntry::into_path).collect()
}

/// The files in a folder and in the folders inside it.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    walk(WalkDir::new(folder)).filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path).collect()
}

/// Files and folders in natural order, without hidden ones. A pipe is left out, since reading it might never end.
fn walk(walk: WalkDir) -> impl Iterator<Item = DirEntry> {
    let sorted =
        walk.min_depth(1).follow_links(true).sort_by(|one, other| natural_order(one.path(), other.path()));
    let shown = sorted.into_iter().filter_entry(|entry| !is_hidden(entry.file_name()));
    shown.flatten().filter(|entry| entry.file_type().is_file() || entry.file_type().is_dir())
}

/// Whether a file or folder of this name is left out of every list.
pub fn is_hidden(name: &OsStr) -> bool {
    name.to_string_lossy().starts_with('.')
}

/// By name, in any case, with 2 before 03 and 03 before 10.
fn natural_order(one: &Path, other: &Path) -> Ordering {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    alphanumeric_sort::compare_str(name(one), name(other)).then_with(|| one.cmp(other))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_names_go_by_their_value() {
        let sorted = [
            "0.txt", "1.txt", "2.txt", "03.txt", "10.txt", "011.txt", "a.txt", "A2.txt", "a010.txt", "b.txt",
        ];
        let mut names = sorted.map(Path::new);
        names.reverse();
        names.sort_by(|one, other| natural_order(one, other));
        assert_eq!(names, sorted.map(Path::new));
    }
}
