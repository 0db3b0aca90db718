//! Rectangles of cells, the two ways to name a cell, and the four ways to step.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The most rows or columns of any grid.
pub const MAX_SIDE: usize = 2048;
pub const MAX_CELLS: usize = 1024 * 1024;

/// A cell's index in reading order, which is how the model names it.
pub type Cell = usize;

/// A cell as people name it: `row,col`, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub row: usize,
    pub col: usize,
}

impl Spot {
    /// As if there were no walls, and no wrapping.
    pub fn steps_to(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// A step that comes nearer to another spot, across before down. `None` once it is there.
    pub fn way_toward(self, other: Self) -> Option<Direction> {
        match (other.col.cmp(&self.col), other.row.cmp(&self.row)) {
            (Ordering::Less, _) => Some(Direction::West),
            (Ordering::Greater, _) => Some(Direction::East),
            (_, Ordering::Less) => Some(Direction::North),
            (_, Ordering::Greater) => Some(Direction::South),
            _ => None,
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

impl FromStr for Spot {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected ROW,COL counted from 0, such as 3,12";
        let number = |part: &str| part.trim().parse().map_err(|_| EXPECTED);
        let (row, col) = text.split_once(',').ok_or(EXPECTED)?;
        Ok(Self { row: number(row)?, col: number(col)? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
}

impl Grid {
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn cell(self, row: usize, col: usize) -> Cell {
        row * self.cols + col
    }

    pub fn find(self, spot: Spot) -> Option<Cell> {
        (spot.row < self.rows && spot.col < self.cols).then(|| self.cell(spot.row, spot.col))
    }

    pub fn spot(self, cell: Cell) -> Spot {
        Spot { row: cell / self.cols, col: cell % self.cols }
    }

    /// Where a cell comes to be when the grid's side that way changes places with the opposite one.
    pub fn mirrored(self, cell: Cell, side: Direction) -> Cell {
        let Spot { row, col } = self.spot(cell);
        if side.is_vertical() {
            self.cell(self.rows - 1 - row, col)
        } else {
            self.cell(row, self.cols - 1 - col)
        }
    }

    pub fn is_on_edge(self, Spot { row, col }: Spot) -> bool {
        row == 0 || col == 0 || row + 1 == self.rows || col + 1 == self.cols
    }

    /// The next spot in a direction, which is at the opposite edge if it would be off the grid.
    pub fn wrapping_step(self, Spot { row, col }: Spot, direction: Direction) -> Spot {
        match direction {
            Direction::North => Spot { row: (row + self.rows - 1) % self.rows, col },
            Direction::East => Spot { row, col: (col + 1) % self.cols },
            Direction::South => Spot { row: (row + 1) % self.rows, col },
            Direction::West => Spot { row, col: (col + self.cols - 1) % self.cols },
        }
    }

    /// The next cell in a direction, unless that is off the grid.
    pub fn beside(self, cell: Cell, direction: Direction) -> Option<Cell> {
        match direction {
            Direction::North => cell.checked_sub(self.cols),
            Direction::East => (!(cell + 1).is_multiple_of(self.cols)).then_some(cell + 1),
            Direction::South => Some(cell + self.cols).filter(|&below| below < self.area()),
            Direction::West => (!cell.is_multiple_of(self.cols)).then(|| cell - 1),
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.rows, self.cols)
    }
}

/// The steps that lead from one cell to another.
pub type Route = Vec<Direction>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The order in which a dragon or the thief settles a tie.
    pub const PREFERENCE: [Self; 4] = [Self::North, Self::South, Self::West, Self::East];

    /// By its name or its letter, in either case.
    pub fn named(word: &str) -> Option<Self> {
        let is_name = |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
        Self::ALL.into_iter().find(|direction| is_name(direction.name()))
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn letter(self) -> char {
        self.name().as_bytes()[0].into()
    }

    pub fn arrow(self) -> &'static str {
        match self {
            Self::North => "↑",
            Self::East => "→",
            Self::South => "↓",
            Self::West => "←",
        }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// This direction's place in a set of directions.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The members of a set that has a bit for each, the lowest first.
pub fn set_bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
