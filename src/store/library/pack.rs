//! Packs: a chapter of the campaign, a folder of level files, or a file of level codes.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::campaign::{CHAPTER_LENGTH, CHAPTER_TITLES, CampaignId, CampaignLevel, campaign};
use super::level_text::Fingerprint;
use super::open::{FileList, LevelFile, OpenError, PackFile};
use crate::formats::printable;
use crate::game::Cancel;
use crate::modes::{Level, LevelId, Mode};
use crate::store::disk::folders::Folders;

/// How far the shelf looks into packs that lie in packs. Links may lead round in a circle.
const DEEPEST_SHELVED: usize = 3;

#[derive(Clone)]
pub struct Pack {
    pub title: String,
    pub items: Vec<PackItem>,
}

#[derive(Clone)]
pub enum PackItem {
    Level(ListedLevel),
    Folder(PathBuf),
    PackFile(PathBuf),
    /// A file, or a bad line of a pack file.
    NotALevel(LevelFile),
}

impl PackItem {
    fn of(file: LevelFile, opened: Result<Level, OpenError>) -> Self {
        match opened {
            Ok(level) => Self::Level(ListedLevel {
                title: level.title(),
                mode: level.mode(),
                fingerprint: Fingerprint::of(&level.puzzle),
                source: LevelSource::File(file),
            }),
            Err(error) if error.is_a_pack() => Self::PackFile(file.path),
            Err(_) => Self::NotALevel(file),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Level(level) => level.title.clone(),
            Self::Folder(path) | Self::PackFile(path) => folder_title(path),
            Self::NotALevel(file) => file.title(),
        }
    }

    /// `None` unless it is a level in a file.
    pub fn level_file(&self) -> Option<&LevelFile> {
        match self {
            Self::Level(ListedLevel { source: LevelSource::File(file), .. }) => Some(file),
            _ => None,
        }
    }
}

/// One of the things in the maps folders, or in a pack there.
pub struct ShelvedItem {
    pub item: PackItem,
    /// How many packs it lies in.
    pub depth: usize,
    /// How many a folder holds.
    pub levels: usize,
}

/// The loose files first, and then each folder, followed by what it holds.
pub fn shelved_items(folders: &Folders, cancel: &Cancel) -> Vec<ShelvedItem> {
    shelved(Pack::of_maps(folders, cancel), 0, cancel)
}

fn shelved(mut pack: Pack, depth: usize, cancel: &Cancel) -> Vec<ShelvedItem> {
    pack.items.sort_by_key(|item| matches!(item, PackItem::Folder(_) | PackItem::PackFile(_)));
    let mut all = Vec::new();
    for item in pack.items {
        let inner = if let PackItem::Folder(path) = &item { Some(Pack::at(path, cancel)) } else { None };
        all.push(ShelvedItem { item, depth, levels: inner.iter().flat_map(Pack::levels).count() });
        if let Some(inner) = inner.filter(|_| depth < DEEPEST_SHELVED) {
            all.extend(shelved(inner, depth + 1, cancel));
        }
    }
    all
}

/// What a list shows of a level. A file's level is read again when it is wanted, since a folder may be huge.
#[derive(Clone)]
pub struct ListedLevel {
    pub title: String,
    pub mode: Mode,
    pub fingerprint: Fingerprint,
    pub source: LevelSource,
}

#[derive(Clone)]
pub enum LevelSource {
    BuiltIn(&'static Level),
    File(LevelFile),
}

impl Pack {
    /// `chapter` counts from 0.
    pub fn chapter(mode: Mode, chapter: usize) -> Self {
        let listed = |CampaignLevel { level, fingerprint }: &'static CampaignLevel| {
            let source = LevelSource::BuiltIn(level);
            PackItem::Level(ListedLevel {
                title: level.title(),
                mode,
                fingerprint: fingerprint.clone(),
                source,
            })
        };
        let stages = campaign(mode).iter().skip(chapter * CHAPTER_LENGTH).take(CHAPTER_LENGTH);
        Self { title: CHAPTER_TITLES[chapter].to_owned(), items: stages.map(listed).collect() }
    }

    /// A folder or a pack file.
    pub fn at(path: &Path, cancel: &Cancel) -> Self {
        let items = match PackFile::at(path) {
            Some(pack) => {
                let levels = pack.levels().take_while(|_| !cancel.is_requested());
                levels.map(|(file, opened)| PackItem::of(file, opened)).collect()
            }
            None => items(paths_in(path), FileList::Pack, cancel),
        };
        Self { title: folder_title(path), items }
    }

    /// What lies in the maps folders themselves.
    pub fn of_maps(folders: &Folders, cancel: &Cancel) -> Self {
        Self {
            title: "Your own levels".to_owned(),
            items: items(paths_in_maps(folders), FileList::LooseFiles, cancel),
        }
    }

    /// Only the packs in the maps folders.
    pub fn of_packs(folders: &Folders, cancel: &Cancel) -> Self {
        let pack = |path: PathBuf| match PackFile::at(&path) {
            Some(_) => Some(PackItem::PackFile(path)),
            None => path.is_dir().then_some(PackItem::Folder(path)),
        };
        let paths = paths_in_maps(folders).into_iter().take_while(|_| !cancel.is_requested());
        Self { title: "Packs".to_owned(), items: paths.filter_map(pack).collect() }
    }

    /// Without the levels of other games.
    pub fn only(mut self, mode: Mode) -> Self {
        self.items.retain(|item| !matches!(item, PackItem::Level(level) if level.mode != mode));
        self
    }

    pub fn levels(&self) -> impl Iterator<Item = &ListedLevel> {
        self.items
            .iter()
            .filter_map(|item| if let PackItem::Level(level) = item { Some(level) } else { None })
    }
}

impl LevelFile {
    /// The whole of the list that it was chosen from. `mode` is its level's.
    pub fn whole_list(&self, mode: Mode, folders: &Folders, cancel: &Cancel) -> Pack {
        match self.list {
            Some(FileList::LooseFiles) => Pack::of_maps(folders, cancel).only(mode),
            _ if self.line.is_some() => Pack::at(&self.path, cancel),
            _ => Pack::at(self.folder(), cancel),
        }
    }

    /// The next level in that list, even if this file is no longer there.
    pub fn next_in_list(&self, mode: Mode, folders: &Folders) -> Option<(Self, Level)> {
        let list = self.list?;
        if let Some(line) = self.line {
            let pack = PackFile::at(&self.path)?;
            return pack
                .levels_from(line.saturating_add(1))
                .find_map(|(file, level)| Some((file, level.ok()?)));
        }
        let paths = if list == FileList::Pack { paths_in(self.folder()) } else { paths_in_maps(folders) };
        let later = paths.iter().filter(|path| path.is_file() && natural_order(path, &self.path).is_gt());
        let opened = later
            .map(|path| Self::in_list(path, list))
            .filter_map(|file| Some((file.clone(), file.open().ok()?)));
        opened.into_iter().find(|(_, level)| list == FileList::Pack || level.mode() == mode)
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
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

fn items(paths: Vec<PathBuf>, list: FileList, cancel: &Cancel) -> Vec<PackItem> {
    let item = |path: PathBuf| {
        if path.is_dir() {
            return PackItem::Folder(path);
        }
        let file = LevelFile::in_list(&path, list);
        let opened = file.open();
        PackItem::of(file, opened)
    };
    paths.into_iter().take_while(|_| !cancel.is_requested()).map(item).collect()
}

/// `./maps` and the player's maps folder.
pub(super) fn maps_folders(folders: &Folders) -> Vec<PathBuf> {
    let mut maps = vec![folders.maps(), PathBuf::from("maps")];
    maps.dedup_by_key(|folder| folder.canonicalize().ok());
    maps.iter().flat_map(std::path::absolute).collect()
}

/// Those of both maps folders, as one list.
fn paths_in_maps(folders: &Folders) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = maps_folders(folders).iter().flat_map(|folder| paths_in(folder)).collect();
    paths.sort_by(|one, other| natural_order(one, other));
    paths
}

fn paths_in(folder: &Path) -> Vec<PathBuf> {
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
    let shown =
        sorted.into_iter().filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    shown.flatten().filter(|entry| entry.file_type().is_file() || entry.file_type().is_dir())
}

/// By name, with 2 before 03 and 03 before 10.
fn natural_order(one: &Path, other: &Path) -> Ordering {
    sorting_name(one).cmp(&sorting_name(other)).then_with(|| one.cmp(other))
}

/// In lower case, with each number's length in front of it and its leading zeros left out.
fn sorting_name(path: &Path) -> Vec<u8> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut sorting_name = Vec::new();
    for mut run in name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            run = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            sorting_name.extend([b'0', u8::try_from(run.len()).unwrap_or(u8::MAX)]);
        }
        sorting_name.extend(run);
    }
    sorting_name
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
