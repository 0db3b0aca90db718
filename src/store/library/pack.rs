//! Packs: a chapter of the campaign, or a folder of level files.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::campaign::{CHAPTER_LENGTH, CHAPTER_TITLES, CampaignId, CampaignLevel, campaign};
use super::level_text::Fingerprint;
use super::open::{FileList, LevelFile};
use crate::formats::printable;
use crate::game::Cancel;
use crate::modes::{Level, LevelId, Mode};
use crate::store::disk::folders::Folders;

#[derive(Clone)]
pub struct Pack {
    pub title: String,
    pub items: Vec<PackItem>,
}

#[derive(Clone)]
pub enum PackItem {
    Level(ListedLevel),
    Folder(PathBuf),
    NotALevel(LevelFile),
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

    pub fn of_folder(folder: &Path, cancel: &Cancel) -> Self {
        Self { title: folder_title(folder), items: items(paths_in(folder), FileList::Pack, cancel) }
    }

    /// What lies in the maps folders themselves.
    pub fn of_maps(folders: &Folders, cancel: &Cancel) -> Self {
        Self {
            title: "Your own levels".to_owned(),
            items: items(paths_in_maps(folders), FileList::LooseFiles, cancel),
        }
    }

    /// Only the folders in the maps folders, which takes no reading of files.
    pub fn of_packs(folders: &Folders) -> Self {
        let packs = paths_in_maps(folders).into_iter().filter(|path| path.is_dir());
        Self { title: "Packs".to_owned(), items: packs.map(PackItem::Folder).collect() }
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
            _ => Pack::of_folder(self.folder(), cancel),
        }
    }

    /// The next level in that list, even if this file is no longer there.
    pub fn next_in_list(&self, mode: Mode, folders: &Folders) -> Option<(Self, Level)> {
        let list = self.list?;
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

/// Whether a name that was given for a level is a folder's. An ID wins over a folder of that name.
pub fn is_pack(name: &Path) -> bool {
    let is_an_id = |name: &str| name.parse::<LevelId>().is_ok() || name.parse::<CampaignId>().is_ok();
    name.is_dir() && !name.to_str().is_some_and(is_an_id)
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
        let Ok(level) = file.open() else { return PackItem::NotALevel(file) };
        let fingerprint = Fingerprint::of(&level.puzzle);
        PackItem::Level(ListedLevel {
            title: level.title(),
            mode: level.mode(),
            fingerprint,
            source: LevelSource::File(file),
        })
    };
    paths.into_iter().take_while(|_| !cancel.is_requested()).map(item).collect()
}

/// Those of `./maps` and of the player's maps folder, as one list.
fn paths_in_maps(folders: &Folders) -> Vec<PathBuf> {
    let mut maps = vec![PathBuf::from("maps"), folders.maps()];
    maps.dedup_by_key(|folder| folder.canonicalize().ok());
    let mut paths: Vec<PathBuf> =
        maps.iter().flat_map(std::path::absolute).flat_map(|folder| paths_in(&folder)).collect();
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

/// By name, with 2 before 10.
fn natural_order(one: &Path, other: &Path) -> Ordering {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    natord::compare_ignore_case(&name(one), &name(other)).then_with(|| one.cmp(other))
}
