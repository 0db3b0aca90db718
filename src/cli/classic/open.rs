//! The files that the classic games are given.

use std::path::Path;
use std::sync::Arc;

use crate::cli::console::Failure;
use crate::formats::ReadOptions;
use crate::modes::dungeon::Dungeon;
use crate::modes::{Mode, Puzzle};
use crate::store::open_level;

pub(super) fn coin_maze(path: &Path) -> Result<Puzzle, Failure> {
    match open_level(path, ReadOptions::default())?.puzzle {
        maze @ Puzzle::Coin(_) => Ok(maze),
        other => Err(wrong_mode(path, other.mode(), Mode::Coin)),
    }
}

pub(super) fn dungeon(path: &Path) -> Result<Arc<Dungeon>, Failure> {
    match open_level(path, ReadOptions::default())?.puzzle {
        Puzzle::Dungeon(dungeon) if dungeon.has_pieces() => Err(Failure::because(format!(
            "{}: the classic game has no oil, bridges or thief: use `mazeward play` with --text",
            path.display()
        ))),
        Puzzle::Dungeon(dungeon) => Ok(dungeon),
        other => Err(wrong_mode(path, other.mode(), Mode::Dungeon)),
    }
}

fn wrong_mode(path: &Path, found: Mode, wanted: Mode) -> Failure {
    let found = found.title().to_lowercase();
    let wanted = wanted.title().to_lowercase();
    Failure::because(format!("{}: this is a {found}, not a {wanted}", path.display()))
}
