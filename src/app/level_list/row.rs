//! The rows of a list of levels.

use std::path::PathBuf;

use crate::modes::Mode;
use crate::store::{CHAPTER_TITLES, LevelFile, LevelSource, ListedLevel, Pack, PackItem};

pub enum Row {
    TypeAPath,
    /// The heading above a chapter's levels.
    Chapter(Pack),
    /// With its number, from 1, unless it is a loose file.
    Level(Option<usize>, ListedLevel),
    Folder(PathBuf),
    NotALevel(LevelFile),
}

impl Row {
    pub(super) fn of_campaign(mode: Mode) -> Vec<Self> {
        let mut rows = Vec::new();
        let mut numbers = 1..;
        for chapter in (0..CHAPTER_TITLES.len()).map(|chapter| Pack::chapter(mode, chapter)) {
            rows.push(Self::Chapter(chapter.clone()));
            rows.extend(chapter.levels().map(|level| Self::Level(numbers.next(), level.clone())));
        }
        rows
    }

    pub(super) fn of_pack(pack: Pack, is_numbered: bool) -> Vec<Self> {
        let mut numbers = (1..).take_while(|_| is_numbered);
        let row = |item| match item {
            PackItem::Level(level) => Self::Level(numbers.next(), level),
            PackItem::Folder(path) => Self::Folder(path),
            PackItem::NotALevel(file) => Self::NotALevel(file),
        };
        pack.items.into_iter().map(row).collect()
    }

    pub fn file(&self) -> Option<&LevelFile> {
        match self {
            Self::Level(_, ListedLevel { source: LevelSource::File(file), .. }) | Self::NotALevel(file) => {
                Some(file)
            }
            _ => None,
        }
    }
}
