//! The line-by-line console games. Scripts compare their output, so wording and spacing are fixed.

pub mod coin;
pub mod dungeon;

use std::path::Path;

use super::console::Failure;
use crate::formats::ReadOptions;
use crate::modes::{Mode, Puzzle};
use crate::store::open_level;

fn open(path: &Path) -> Result<Puzzle, Failure> {
    Ok(open_level(path, ReadOptions::default())?.puzzle)
}

fn wrong_mode(path: &Path, found: &Puzzle, wanted: Mode) -> Failure {
    let (found, wanted) = (found.mode().title().to_lowercase(), wanted.title().to_lowercase());
    Failure::because(format!("{}: this is a {found}, not a {wanted}", path.display()))
}
