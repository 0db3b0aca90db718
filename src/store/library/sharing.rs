//! A pack as the one text that is handed to a friend.

use std::path::Path;

use super::open::{OpenError, PackFile};
use super::pack::{Pack, folder_title};
use crate::formats::{PackTooLarge, TooLargeForACode, write_level_code, write_pack};
use crate::game::Cancel;
use crate::modes::Level;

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
    Unreadable(#[from] OpenError),
    #[error(transparent)]
    TooLarge(#[from] PackTooLarge),
}

/// `path` is a folder or a pack file.
pub fn share_pack(path: &Path, cancel: &Cancel) -> Result<SharedPack, CannotShare> {
    let name = folder_title(path).trim_end_matches(".txt").to_owned();
    let mut codes = Vec::new();
    let mut left_out = Vec::new();
    if let Some(pack) = PackFile::at(path) {
        for (file, level) in pack.levels() {
            match level {
                Ok(level) => codes.push(title_and_code(level)?),
                Err(_) => left_out.push(file.title()),
            }
        }
    } else {
        for item in Pack::at(path, cancel).items {
            match item.level_file() {
                Some(file) => codes.push(title_and_code(file.open()?)?),
                None => left_out.push(item.title()),
            }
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
