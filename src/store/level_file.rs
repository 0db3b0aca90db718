//! The file that a game's level came from.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::json;
use super::open::{OpenError, open_level_file};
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
        let is_a_file = name.is_file() && name != Path::new("-") && !name.starts_with("/dev");
        is_a_file.then(|| Self { options, list: None, ..Self::in_list(name, FileList::Pack) })
    }

    pub fn in_list(path: &Path, list: FileList) -> Self {
        // A saved game may be taken up from another folder.
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { path, options: ReadOptions::default(), list: Some(list) }
    }

    pub fn open(&self) -> Result<Level, OpenError> {
        open_level_file(&self.path, self.options)
    }
}
