//! A typed code, or a typed path and the options that may follow it.

use std::path::PathBuf;

use crate::app::opening::Opening;
use crate::formats::{ReadOptions, is_code_shaped};

#[derive(Debug, thiserror::Error)]
pub(super) enum BadEntry {
    #[error("Type or paste something first.")]
    Empty,
    #[error("A code starts with coin, dungeon or dragon, as in dragon-hard-7.")]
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

pub(super) fn opening_of_code(text: &str) -> Result<Opening, BadEntry> {
    if text.is_empty() {
        Err(BadEntry::Empty)
    } else if text.contains(':') || text.ends_with(".json") {
        Ok(Opening::NamedReplay(path_of(text)))
    } else if is_code_shaped(text) {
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
    let mut parts = text.split(" --");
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

/// A path as a shell would take it, since that is how a dragged or copied one arrives.
fn path_of(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']).replace("\\ ", " ");
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    }
}
