//! Packs: a track of the campaign, a folder of level files, or a file of level codes.

use std::path::{Path, PathBuf};

use super::source::Source;
use crate::formats::{PackTooLarge, TooLargeForACode, write_level_code, write_pack};
use crate::game::Cancel;
use crate::modes::{Level, Mode};
use crate::store::{
    FileList, Fingerprint, Folders, LevelFile, OpenError, PackFile, Records, Track, folder_title, paths_in,
    paths_in_maps,
};

#[derive(Clone)]
pub struct Pack {
    pub title: String,
    pub items: Vec<PackItem>,
}

#[derive(Clone)]
pub enum PackItem {
    Level(Box<ListedLevel>),
    Pack {
        path: PathBuf,
        is_a_folder: bool,
    },
    /// A file, or a bad line of a pack file.
    NotALevel(LevelFile),
}

/// What a list shows of a level. A file's level is read again when it is wanted, since a folder may be huge.
#[derive(Clone)]
pub struct ListedLevel {
    pub title: String,
    pub mode: Mode,
    pub fingerprint: Fingerprint,
    pub source: Source,
}

impl PackItem {
    fn of_file(file: LevelFile, opened: Result<Level, OpenError>) -> Self {
        match opened {
            Ok(level) => Self::of_level(&level, Fingerprint::of(&level.puzzle), Source::File(file)),
            Err(error) if error.is_a_pack() => Self::Pack { path: file.path, is_a_folder: false },
            Err(_) => Self::NotALevel(file),
        }
    }

    fn of_level(level: &Level, fingerprint: Fingerprint, source: Source) -> Self {
        Self::Level(Box::new(ListedLevel { title: level.title(), mode: level.mode(), fingerprint, source }))
    }

    pub fn title(&self) -> String {
        match self {
            Self::Level(level) => level.title.clone(),
            Self::Pack { path, is_a_folder: true } => folder_title(path) + "/",
            Self::Pack { path, .. } => folder_title(path),
            Self::NotALevel(file) => file.title(),
        }
    }

    pub fn level(&self) -> Option<&ListedLevel> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// `None` for a pack or a built-in level.
    pub fn file(&self) -> Option<&LevelFile> {
        match (self, self.level().map(|level| &level.source)) {
            (Self::NotALevel(file), _) | (_, Some(Source::File(file))) => Some(file),
            _ => None,
        }
    }
}

impl Pack {
    pub fn of_track(mode: Mode, track: Track) -> Self {
        let stages = track.ids(mode).map(|id| id.stage());
        let items = stages
            .map(|it| PackItem::of_level(&it.level, it.fingerprint.clone(), Source::Level(it.level.clone())));
        Self { title: track.title().to_owned(), items: items.collect() }
    }

    /// A folder or a pack file.
    pub fn at(path: &Path, cancel: &Cancel) -> Self {
        let items = match PackFile::at(path) {
            Some(pack) => {
                let levels = pack.levels().take_while(|_| !cancel.is_requested());
                levels.map(|(file, opened)| PackItem::of_file(file, opened)).collect()
            }
            None => items(paths_in(path), FileList::Pack, cancel),
        };
        Self { title: folder_title(path), items }
    }

    /// What lies in the maps folders themselves.
    pub fn of_maps(folders: &Folders, cancel: &Cancel) -> Self {
        let items = items(paths_in_maps(folders), FileList::LooseFiles, cancel);
        Self { title: "Your own levels".to_owned(), items }
    }

    /// Only the packs in the maps folders.
    pub fn of_packs(folders: &Folders, cancel: &Cancel) -> Self {
        let paths = paths_in_maps(folders).into_iter().take_while(|_| !cancel.is_requested());
        let packs = paths.filter(|path| path.is_dir() || PackFile::at(path).is_some());
        Self {
            title: "Packs".to_owned(),
            items: packs.map(|path| PackItem::Pack { is_a_folder: path.is_dir(), path }).collect(),
        }
    }

    /// Without the levels of other games.
    pub fn only(mut self, mode: Mode) -> Self {
        self.items.retain(|item| item.level().is_none_or(|level| level.mode == mode));
        self
    }

    pub fn levels(&self) -> impl Iterator<Item = &ListedLevel> {
        self.items.iter().filter_map(PackItem::level)
    }

    pub fn first_not_won(&self, records: &Records) -> Option<&ListedLevel> {
        self.levels().find(|level| !records.has_won(&level.fingerprint))
    }

    /// The stars that are earned, and all that there are.
    pub fn stars(&self, records: &Records) -> (usize, usize) {
        let earned = self.levels().map(|level| usize::from(records.stars(&level.fingerprint))).sum();
        (earned, 3 * self.levels().count())
    }
}

fn items(paths: Vec<PathBuf>, list: FileList, cancel: &Cancel) -> Vec<PackItem> {
    let item = |path: PathBuf| {
        if path.is_dir() {
            return PackItem::Pack { path, is_a_folder: true };
        }
        let file = LevelFile::in_list(&path, list);
        let opened = file.open();
        PackItem::of_file(file, opened)
    };
    paths.into_iter().take_while(|_| !cancel.is_requested()).map(item).collect()
}

/// A pack as the one text that is handed to a friend.
pub struct SharedPack {
    pub text: String,
    /// The name of each thing in the pack that is not a level.
    pub left_out: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum CannotShare {
    #[error("{0} has no level in it")]
    Empty(String),
    #[error("{0}: {1}")]
    Level(String, TooLargeForACode),
    #[error(transparent)]
    TooLarge(#[from] PackTooLarge),
}

/// `path` is a folder or a pack file.
pub fn share_pack(path: &Path) -> Result<SharedPack, CannotShare> {
    let name = folder_title(path).trim_end_matches(".txt").to_owned();
    let pack_file = PackFile::at(path);
    let files = paths_in(path).into_iter().map(|path| LevelFile::in_list(&path, FileList::Pack));
    let in_a_folder = files.map(|file| (file.clone(), file.open()));
    let mut codes = Vec::new();
    let mut left_out = Vec::new();
    for (file, opened) in pack_file.iter().flat_map(PackFile::levels).chain(in_a_folder) {
        match opened {
            Ok(level) => codes.push(title_and_code(level)?),
            Err(_) => left_out.push(file.title()),
        }
    }
    if codes.is_empty() {
        return Err(CannotShare::Empty(name));
    }
    Ok(SharedPack { text: write_pack(&name, &codes)?, left_out })
}

/// A level with no name takes the title that its file gave it.
fn title_and_code(level: Level) -> Result<(String, String), CannotShare> {
    let title = level.title();
    match write_level_code(&Level { name: Some(title.clone()), ..level }) {
        Ok(code) => Ok((title, code)),
        Err(too_large) => Err(CannotShare::Level(title, too_large)),
    }
}
