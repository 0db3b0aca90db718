//! Rectangles of cells, and the two ways to name a cell.

use std::fmt;
use std::str::FromStr;

use super::direction::Direction;

/// The most rows or columns of any grid.
pub const MAX_SIDE: usize = 1024;

/// A cell's index in reading order, which is how the model names it.
pub type Cell = usize;

/// A cell as people name it: `row,col`, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub row: usize,
    pub col: usize,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
