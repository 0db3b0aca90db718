//! A typed path, and the options that may follow it.

use std::path::PathBuf;

use crate::app::Opening;
use crate::formats::ReadOptions;

/// A path as a shell would take it, since that is how a dragged or copied one arrives.
pub(super) fn path_of(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']).replace("\\ ", " ");
    text.strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or_else(|| PathBuf::from(&text), |(rest, home)| home.join(rest))
}

/// A path, and any of the command line's options for other people's mazes.
pub(super) fn named(text: &str, watch: bool) -> Result<Opening, String> {
    let mut parts = text.split(" --");
    let (name, mut options) = (path_of(parts.next().unwrap_or_default()), ReadOptions::default());
    for part in parts {
        match part.trim().split_once([' ', '=']).unwrap_or((part, "")) {
            ("from", spot) => options.from = Some(spot.parse()?),
            ("to", spot) => options.to = Some(spot.parse()?),
            ("wall", wall) => {
                options.wall = Some(
                    wall.trim_matches([' ', '"', '\'']).parse().map_err(|_| "--wall takes one character")?,
                )
            }
            _ => return Err("The options are --from ROW,COL, --to ROW,COL and --wall CHAR.".to_owned()),
        }
    }
    if name.as_os_str() == "-" {
        return Err("Name a file: standard input is the keyboard here.".to_owned());
    }
    Ok(Opening::Named { name, options, watch })
}
