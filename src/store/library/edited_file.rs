//! The level file that the editor opens and saves.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::level_text::Fingerprint;
use super::open::{LevelFile, MAX_LEVEL_BYTES, OpenError, is_standard_input, open_level, read_level_file};
use crate::formats::{ReadOptions, is_code_shaped, write_level};
use crate::modes::{Draft, Level, TooLargeToEdit};
use crate::store::disk::files::{absolute, write_atomically};
use crate::store::disk::paths::{check_new_names, is_same_file};
use crate::store::disk::stored_path;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EditedFile {
    #[serde(flatten, with = "stored_path")]
    pub path: PathBuf,
    /// Of its bytes, if they may be replaced with no question asked.
    known: Option<Fingerprint>,
    /// Of its bytes, if they were read and are not in the game's own form.
    #[serde(skip)]
    foreign: Option<Fingerprint>,
}

/// What the editor starts from.
#[derive(Clone, Default)]
pub struct EditorStart {
    /// `None` for a file that is not there yet, whose game is still to be chosen.
    pub draft: Option<Draft>,
    pub file: Option<EditedFile>,
}

#[derive(Debug, thiserror::Error)]
pub enum CannotEdit {
    #[error(transparent)]
    Unreadable(#[from] OpenError),
    #[error(transparent)]
    TooLarge(#[from] TooLargeToEdit),
}

pub enum SaveResult {
    Saved(EditedFile),
    /// The player must agree first.
    WouldReplace(SaveTarget, ReasonToAsk),
    Failed(io::Error),
}

/// Where to save.
#[derive(Clone)]
pub struct SaveTarget {
    pub path: PathBuf,
    /// Of the bytes there that the player has agreed to replace.
    agreed: Option<Fingerprint>,
}

#[derive(Clone, Copy)]
pub enum ReasonToAsk {
    /// It is not the file that is open.
    OtherFile,
    /// It is as it was read, but saving would change its form or drop its notes.
    OtherForm,
    Changed,
}

impl EditorStart {
    pub fn with_no_file(draft: Draft) -> Self {
        Self { draft: Some(draft), file: None }
    }

    /// A file, be it there or not, or a copy of whatever else names a level.
    pub fn named(name: &Path, options: ReadOptions) -> Result<Self, CannotEdit> {
        if let Some(LevelFile { path, .. }) = LevelFile::named(name, options) {
            let (level, bytes) = read_level_file(name, options)?;
            let draft = Draft::of(&level)?;
            let mut file = EditedFile::new(&path);
            if is_in_own_form(&bytes, &level) {
                file.known = Some(Fingerprint::of_bytes(&bytes));
            } else {
                file.foreign = Some(Fingerprint::of_bytes(&bytes));
            }
            return Ok(Self { draft: Some(draft), file: Some(file) });
        }
        if name.exists() || is_standard_input(name) || name.to_str().is_some_and(is_code_shaped) {
            return Ok(Self::with_no_file(Draft::of(&open_level(name, options)?)?));
        }
        Ok(Self { draft: None, file: Some(EditedFile::new(name)) })
    }

    /// The file of a kept drawing, as it is now. The drawing must open even if its file does not.
    pub fn of_kept_file(kept: &EditedFile) -> Self {
        let read = kept.path.is_file().then(|| Self::named(&kept.path, ReadOptions::default()));
        read.and_then(Result::ok).unwrap_or_else(|| {
            // A file that was never in our form may need options to be read, and those are not kept.
            let foreign = contents_of(&kept.path).ok().flatten().filter(|_| kept.known.is_none());
            Self { draft: None, file: Some(EditedFile { foreign, ..kept.clone() }) }
        })
    }
}

impl EditedFile {
    /// One that has not been opened.
    pub fn new(path: &Path) -> Self {
        Self { path: absolute(path), known: None, foreign: None }
    }

    /// One that the game has just written.
    fn holding(path: &Path, text: &str) -> Self {
        Self { known: Some(Fingerprint::of_bytes(text.as_bytes())), ..Self::new(path) }
    }

    pub fn is_at(&self, path: &Path) -> bool {
        is_same_file(&self.path, path)
    }

    /// This file, for a drawing that was made when it was `earlier`. A change since then is still asked about.
    pub fn as_known_to(self, earlier: &Self) -> Self {
        Self { known: earlier.known.clone().filter(|_| self.foreign.is_none()), ..self }
    }
}

impl SaveTarget {
    pub fn new(path: &Path) -> Self {
        Self { path: absolute(path), agreed: None }
    }

    /// `open` is the file that the editor has open, which may be this one.
    pub fn save(self, level: &Level, open: Option<&EditedFile>) -> SaveResult {
        let present = match check_new_names(&self.path).and_then(|()| contents_of(&self.path)) {
            Ok(present) => present,
            Err(error) => return SaveResult::Failed(error),
        };
        if let Some(reason) = present.as_ref().and_then(|present| self.reason_to_ask(present, open)) {
            return SaveResult::WouldReplace(Self { agreed: present, ..self }, reason);
        }
        let text = write_level(level);
        match write_atomically(&self.path, &text) {
            Ok(()) => SaveResult::Saved(EditedFile::holding(&self.path, &text)),
            Err(error) => SaveResult::Failed(error),
        }
    }

    fn reason_to_ask(&self, present: &Fingerprint, open: Option<&EditedFile>) -> Option<ReasonToAsk> {
        let is_present = |contents: &Option<Fingerprint>| contents.as_ref() == Some(present);
        match open.filter(|open| open.is_at(&self.path)) {
            _ if is_present(&self.agreed) => None,
            None => Some(ReasonToAsk::OtherFile),
            Some(open) if is_present(&open.known) => None,
            Some(open) if is_present(&open.foreign) => Some(ReasonToAsk::OtherForm),
            Some(_) => Some(ReasonToAsk::Changed),
        }
    }
}

/// `None` if there is no such file.
fn contents_of(path: &Path) -> io::Result<Option<Fingerprint>> {
    match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Ok(found) if !found.is_file() || found.len() > MAX_LEVEL_BYTES => {
            Err(io::Error::other("something that is no level file has that name"))
        }
        _ => Ok(Some(Fingerprint::of_bytes(&fs::read(path)?))),
    }
}

/// Whether the game would write each line of the file itself, give or take some spaces.
fn is_in_own_form(bytes: &[u8], level: &Level) -> bool {
    let Ok(text) = str::from_utf8(bytes) else { return false };
    let own_text = write_level(level);
    let is_own = |line: &str| own_text.lines().any(|own| words_of(own).eq(words_of(line)));
    text.lines().all(|line| line.trim().is_empty() || is_own(line))
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(' ').filter(|word| !word.is_empty())
}
