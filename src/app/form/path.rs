//! A typed code, or a typed path and the options that may follow it.

use crate::app::opening::Opening;
use crate::app::typed_path::path_of;
use crate::formats::{ReadOptions, is_code_shaped, is_level_code_shaped, without_label};

#[derive(Debug, thiserror::Error)]
pub(super) enum BadEntry {
    #[error("Type or paste something first.")]
    Empty,
    #[error("A code starts with coin, dungeon or dragon, as in dragon-hard-7, or with mw1-.")]
    NotACode,
    #[error("Name a file: standard input is the keyboard here.")]
    StandardInput,
    #[error("The options are --from ROW,COL, --to ROW,COL and --wall CHAR.")]
    UnknownOption,
    #[error("{0}")]
    BadSpot(&'static str),
    #[error("--wall takes one character")]
    BadWall,
}

/// A level ID or a share code; or a replay or a level file, since a paste on the title menu comes here.
pub(super) fn opening_of_code(text: &str) -> Result<Opening, BadEntry> {
    let text = without_label(text);
    let name = path_of(text);
    let is_code = name.to_str().is_some_and(is_code_shaped);
    let is_replay_file = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    if (is_code && text.contains(':')) || is_replay_file {
        Ok(Opening::NamedReplay(name))
    } else if is_code || text.is_empty() || text.contains(['.', '/', '\\']) {
        opening_of_path(text, false)
    } else {
        Err(BadEntry::NotACode)
    }
}

/// A path, and any of the command line's options for other people's mazes.
pub(super) fn opening_of_path(text: &str, watch: bool) -> Result<Opening, BadEntry> {
    if text.is_empty() {
        return Err(BadEntry::Empty);
    }
    // A level code may hold two dashes, and a space where it was wrapped.
    let mut parts = text.splitn(if is_level_code_shaped(text) { 1 } else { usize::MAX }, " --");
    let name = path_of(parts.next().unwrap_or_default());
    if name.as_os_str() == "-" {
        return Err(BadEntry::StandardInput);
    }
    let mut options = ReadOptions::default();
    for part in parts {
        match part.trim().split_once([' ', '=']).unwrap_or((part, "")) {
            ("from", spot) => options.from = Some(spot.parse().map_err(BadEntry::BadSpot)?),
            ("to", spot) => options.to = Some(spot.parse().map_err(BadEntry::BadSpot)?),
            ("wall", wall) => {
                let unquoted = wall.trim_matches([' ', '"', '\'']);
                options.wall = Some(unquoted.parse().map_err(|_| BadEntry::BadWall)?);
            }
            _ => return Err(BadEntry::UnknownOption),
        }
    }
    Ok(Opening::Named { name, options, watch })
}
