//! The file that a game's level came from.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::absolute;
use super::json;
use super::open::{OpenError, is_standard_input, open_level_file};
use crate::formats::ReadOptions;
use crate::modes::Level;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelFile {
    #[serde(serialize_with = "json::path_as_text")]
    pub path: PathBuf,
    pub options: ReadOptions,
    /// The list that it was chosen from, which a win goes on in.
    pub list: Option<FileList>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileList {
    /// Its own folder.
    Pack,
    /// The files of its game that lie loose in the maps folders.
    LooseFiles,
}

impl LevelFile {
    /// `None` for a code, a pipe or anything else that cannot be read a second time.
    pub fn named(name: &Path, options: ReadOptions) -> Option<Self> {
        let is_a_file = name.is_file() && !is_standard_input(name) && !name.starts_with("/dev");
        is_a_file.then(|| Self { path: absolute(name), options, list: None })
    }

    pub fn in_list(path: &Path, list: FileList) -> Self {
        Self { path: absolute(path), options: ReadOptions::default(), list: Some(list) }
    }

    pub fn open(&self) -> Result<Level, OpenError> {
        open_level_file(&self.path, self.options)
    }
}
