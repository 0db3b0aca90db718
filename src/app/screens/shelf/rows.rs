//! What the shelf lists.

use std::path::{Path, PathBuf};

use crate::formats::printable;
use crate::modes::Mode;
use crate::modes::english::count;
use crate::store::{Drawing, LevelFile, PackItem, ShelvedItem};

pub struct Row {
    pub subject: Subject,
    pub label: String,
    /// Shown beside the label.
    pub value: String,
    /// How many packs it lies in.
    pub depth: usize,
    /// The key that chooses it at once.
    pub digit: Option<char>,
}

pub enum Subject {
    NewLevel(Mode),
    Drawing(Box<Drawing>),
    NewPack,
    Level(LevelFile, Mode),
    NotALevel(LevelFile),
    Folder(PathBuf),
    PackFile(PathBuf),
}

impl Row {
    /// Only new levels and drawings have digits, since those rows are there before any file has been read.
    pub(super) fn all(drawings: &[Drawing], shelved: &[ShelvedItem]) -> Vec<Self> {
        let mut digits = "1234567890".chars();
        let first = Mode::ALL.into_iter().map(Self::new_level).chain(drawings.iter().map(Self::of_drawing));
        let mut rows: Vec<Self> = first.map(|row| Self { digit: digits.next(), ..row }).collect();
        rows.push(Self::new(Subject::NewPack, "New pack".to_owned(), ""));
        rows.extend(shelved.iter().filter_map(Self::of_shelved));
        rows
    }

    fn new(subject: Subject, label: String, value: &str) -> Self {
        Self { subject, label, value: value.to_owned(), depth: 0, digit: None }
    }

    fn new_level(mode: Mode) -> Self {
        Self::new(Subject::NewLevel(mode), format!("New {}", mode.title().to_lowercase()), "")
    }

    fn of_drawing(drawing: &Drawing) -> Self {
        let Drawing { draft, file, .. } = drawing;
        let file_name = file.as_ref().and_then(|file| file.path.file_name());
        let title = draft.name.clone().or(file_name.map(|name| printable(&name.to_string_lossy())));
        let label = title.unwrap_or_else(|| format!("{} {}", draft.mode().title(), draft.size()));
        Self::new(Subject::Drawing(Box::new(drawing.clone())), label, "unsaved")
    }

    /// `None` for a built-in level, which no folder holds.
    fn of_shelved(shelved: &ShelvedItem) -> Option<Self> {
        let ShelvedItem { item, depth, levels } = shelved;
        let title = item.title();
        let row = match item {
            PackItem::Folder(path) => {
                Self::new(Subject::Folder(path.clone()), format!("{title}/"), &count(*levels, "level"))
            }
            PackItem::PackFile(path) => Self::new(Subject::PackFile(path.clone()), title, "pack"),
            PackItem::Level(level) => {
                Self::new(Subject::Level(item.level_file()?.clone(), level.mode), title, level.mode.name())
            }
            PackItem::NotALevel(file) => Self::new(Subject::NotALevel(file.clone()), title, "not a level"),
        };
        Some(Self { depth: *depth, ..row })
    }

    pub fn file(&self) -> Option<&LevelFile> {
        match &self.subject {
            Subject::Level(file, _) | Subject::NotALevel(file) => Some(file),
            _ => None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.subject {
            Subject::Folder(path) | Subject::PackFile(path) => Some(path),
            _ => self.file().map(|file| file.path.as_path()),
        }
    }

    /// What the cursor and the bookmarks know it by.
    pub(super) fn key(&self) -> String {
        match &self.subject {
            Subject::Drawing(drawing) => drawing.name.clone(),
            _ => self.path().map_or_else(|| self.label.clone(), key_of),
        }
    }
}

pub(super) fn key_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
