//! The level file that the editor opens and saves.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::level_text::Fingerprint;
use super::open::{LevelFile, MAX_LEVEL_BYTES, OpenError, is_standard_input, open_level, read_level_file};
use crate::formats::{ReadOptions, decode, holds_only_a_level, is_code_shaped};
use crate::modes::{Draft, TooLargeToEdit};
use crate::store::disk::files::{absolute, write_atomically};
use crate::store::disk::versions;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EditedFile {
    #[serde(serialize_with = "versions::path_as_text")]
    pub path: PathBuf,
    /// Of its bytes, if they may be replaced with no question asked.
    pub known: Option<Fingerprint>,
}

/// What the editor starts from.
#[derive(Clone)]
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
    /// The file holds something unknown. This one would replace just that.
    WouldReplace(EditedFile),
    Failed(io::Error),
}

impl EditorStart {
    pub fn with_no_file(draft: Draft) -> Self {
        Self { draft: Some(draft), file: None }
    }

    /// A file, be it there or not, or a copy of whatever else names a level.
    pub fn named(name: &Path, options: ReadOptions) -> Result<Self, CannotEdit> {
        if let Some(LevelFile { path, .. }) = LevelFile::named(name, options) {
            let (level, bytes) = read_level_file(name, options)?;
            // Saving would drop its notes, or change its form.
            let known = holds_only_a_level(&decode(&bytes)).then(|| Fingerprint::of_bytes(&bytes));
            return Ok(Self { draft: Some(Draft::of(&level)?), file: Some(EditedFile { path, known }) });
        }
        if name.exists() || is_standard_input(name) || name.to_str().is_some_and(is_code_shaped) {
            return Ok(Self::with_no_file(Draft::of(&open_level(name, options)?)?));
        }
        Ok(Self { draft: None, file: Some(EditedFile::new(name)) })
    }
}

impl EditedFile {
    /// One that has not been opened.
    pub fn new(path: &Path) -> Self {
        Self { path: absolute(path), known: None }
    }

    pub fn save(&self, text: &str) -> SaveResult {
        let with = |known| Self { path: self.path.clone(), known: Some(known) };
        match self.present_contents() {
            Err(error) => SaveResult::Failed(error),
            Ok(Some(present)) if Some(&present) != self.known.as_ref() => {
                SaveResult::WouldReplace(with(present))
            }
            Ok(_) => match write_atomically(&self.path, text) {
                Ok(()) => SaveResult::Saved(with(Fingerprint::of_bytes(text.as_bytes()))),
                Err(error) => SaveResult::Failed(error),
            },
        }
    }

    fn present_contents(&self) -> io::Result<Option<Fingerprint>> {
        match self.path.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Ok(found) if !found.is_file() || found.len() > MAX_LEVEL_BYTES => {
                Err(io::Error::other("something that is no level file has that name"))
            }
            _ => Ok(Some(Fingerprint::of_bytes(&fs::read(&self.path)?))),
        }
    }
}
