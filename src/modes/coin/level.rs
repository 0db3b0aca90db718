//! What a coin maze is made of.

use serde::{Deserialize, Serialize};

use super::pieces;
use crate::maze::{Cell, Course, Grid, Maze};
use crate::modes::common::limits::{BrokenLimit, MAX_SOLVED_SIDE, check_sides};
use crate::modes::common::piece::Piece;

pub const MAX_PILE: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Square {
    Block,
    Pile(u8),
    Start,
    Destination,
}

impl Square {
    pub const fn piece(self) -> &'static Piece {
        match self {
            Self::Block => &pieces::BLOCK,
            Self::Pile(_) => &pieces::PILE,
            Self::Start => &pieces::START,
            Self::Destination => &pieces::GOAL,
        }
    }

    pub fn pile(coins: u64) -> Result<Self, BrokenLimit> {
        match u8::try_from(coins) {
            Ok(coins @ 1..=MAX_PILE) => Ok(Self::Pile(coins)),
            _ => Err(BrokenLimit::because(format!("a pile has 1 to {MAX_PILE} coins"))),
        }
    }
}

/// The three piles of an Expert level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metal {
    Copper,
    Silver,
    Gold,
}

impl Metal {
    pub const ALL: [Self; 3] = [Self::Copper, Self::Silver, Self::Gold];

    pub fn coins(self) -> u8 {
        match self {
            Self::Copper => 1,
            Self::Silver => 5,
            Self::Gold => 25,
        }
    }

    pub fn of_pile(coins: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|metal| metal.coins() == coins)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CoinMaze {
    pub(super) course: Course,
    squares: Vec<Square>,
}

impl CoinMaze {
    pub fn check_size(grid: Grid) -> Result<(), BrokenLimit> {
        check_sides(grid, MAX_SOLVED_SIDE, "a coin maze")
    }

    /// Whatever `squares` has at `start` and `destination` is replaced.
    pub fn new(grid: Grid, mut squares: Vec<Square>, start: Cell, destination: Cell) -> Self {
        squares[start] = Square::Start;
        squares[destination] = Square::Destination;
        let maze = Maze::of_tiles(grid, |cell| squares[cell] != Square::Block);
        Self { course: Course::new(maze, start, vec![destination]), squares }
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.squares[cell]
    }

    pub fn worth(&self, cell: Cell) -> u32 {
        match self.square(cell) {
            Square::Pile(coins) => coins.into(),
            Square::Block | Square::Start | Square::Destination => 0,
        }
    }

    pub fn all_coins(&self) -> u32 {
        (0..self.squares.len()).map(|cell| self.worth(cell)).sum()
    }

    /// Whether every pile is a [`Metal`].
    pub fn is_all_metals(&self) -> bool {
        self.squares
            .iter()
            .all(|&square| !matches!(square, Square::Pile(coins) if Metal::of_pile(coins).is_none()))
    }

    pub fn destination(&self) -> Cell {
        self.course.goals()[0]
    }
}
