//! Flasks of oil, rope bridges and the thief.

use crate::maze::Direction::{East, North, South, West};
use crate::maze::{Cell, Direction, Maze};

pub const MAX_FLASKS: usize = 4;
/// In one flask. It is far more than any dungeon with pieces has use for.
pub const MAX_OIL: u32 = 1_000_000;
pub const MAX_BRIDGES: usize = 8;
/// The most rows or columns of a dungeon with any of these pieces.
pub const MAX_SIDE_WITH_PIECES: usize = 32;
/// The most treasure caves in one.
pub const MAX_HOARDS_WITH_PIECES: usize = 24;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pieces {
    pub flasks: Vec<Flask>,
    pub bridges: Vec<Bridge>,
    pub thief: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flask {
    pub cave: Cell,
    /// The moves that it adds to the torch.
    pub oil: u32,
}

/// A passage that falls once it has been crossed. It is named from its north or west end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bridge {
    pub from: Cell,
    pub way: Direction,
}

impl Bridge {
    /// The passage that leaves a cell one way, if there is one.
    pub fn on(maze: &Maze, cell: Cell, way: Direction) -> Option<Self> {
        let other_end = maze.step(cell, way)?;
        Some(match way {
            East | South => Self { from: cell, way },
            North | West => Self { from: other_end, way: way.opposite() },
        })
    }
}
