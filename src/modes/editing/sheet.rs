//! A grid of anything, as the editor draws on it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::maze::{Cell, Dice, Direction, Grid, Spot};
use crate::modes::common::custom::{CustomError, check_range};

/// The most rows or columns that the editor takes.
pub const MAX_DRAFT_SIDE: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<T>>", bound(deserialize = "T: Deserialize<'de>"))]
pub(crate) struct Sheet<T>(Vec<Vec<T>>);

/// What turns one sheet into another.
pub(crate) enum SheetPatch<T> {
    Cells(Box<[(u16, T)]>),
    /// For a sheet of another size.
    Whole(Sheet<T>),
}

impl<T: Copy> SheetPatch<T> {
    pub fn bytes(&self) -> usize {
        match self {
            Self::Cells(cells) => size_of_val(&**cells),
            Self::Whole(sheet) => sheet.grid().area() * size_of::<T>(),
        }
    }
}

/// A way to move every cell at once, and lose none.
#[derive(Clone, Copy, Debug)]
pub enum Rearrangement {
    LeftToRight,
    UpsideDown,
    /// By a quarter.
    TurnClockwise,
    /// By one cell. What leaves at one edge comes in at the other.
    Shift(Direction),
}

impl Rearrangement {
    fn grid_after(self, before: Grid) -> Grid {
        if let Self::TurnClockwise = self { Grid::new(before.cols, before.rows) } else { before }
    }

    /// Where a spot was before, in a grid that had this size.
    pub(crate) fn source(self, before: Grid, Spot { row, col }: Spot) -> Spot {
        match self {
            Self::LeftToRight => Spot { row, col: before.cols - 1 - col },
            Self::UpsideDown => Spot { row: before.rows - 1 - row, col },
            Self::TurnClockwise => Spot { row: before.rows - 1 - col, col: row },
            Self::Shift(way) => before.wrapping_step(Spot { row, col }, way.opposite()),
        }
    }

    /// Where a spot goes, from a grid that has this size.
    pub fn destination(self, before: Grid, spot: Spot) -> Spot {
        match self {
            Self::LeftToRight | Self::UpsideDown => self.source(before, spot),
            Self::TurnClockwise => Spot { row: spot.col, col: before.rows - 1 - spot.row },
            Self::Shift(way) => before.wrapping_step(spot, way),
        }
    }

    /// Which way a direction pointed before.
    pub(crate) fn source_way(self, way: Direction) -> Direction {
        match self {
            Self::LeftToRight if !way.is_vertical() => way.opposite(),
            Self::UpsideDown if way.is_vertical() => way.opposite(),
            Self::TurnClockwise => Direction::ALL[(way as usize + 3) % 4],
            _ => way,
        }
    }
}

pub(super) fn check_draft_size(grid: Grid) -> Result<(), CustomError> {
    check_range("rows", grid.rows, 1..=MAX_DRAFT_SIDE)?;
    check_range("columns", grid.cols, 1..=MAX_DRAFT_SIDE)
}

impl<T> TryFrom<Vec<Vec<T>>> for Sheet<T> {
    type Error = String;

    fn try_from(rows: Vec<Vec<T>>) -> Result<Self, String> {
        let cols = rows.first().map_or(0, Vec::len);
        check_draft_size(Grid::new(rows.len(), cols)).map_err(|error| error.to_string())?;
        if rows.iter().all(|row| row.len() == cols) { Ok(Self(rows)) } else { Err("ragged rows".to_owned()) }
    }
}

impl<T: Copy> Sheet<T> {
    pub fn new(grid: Grid, at: impl Fn(Spot) -> T) -> Self {
        Self((0..grid.rows).map(|row| (0..grid.cols).map(|col| at(Spot { row, col })).collect()).collect())
    }

    pub fn grid(&self) -> Grid {
        Grid::new(self.0.len(), self.0[0].len())
    }

    /// In reading order.
    pub fn values(&self) -> impl Iterator<Item = T> {
        self.0.iter().flatten().copied()
    }

    pub fn entries(&self) -> impl Iterator<Item = (Spot, T)> {
        let grid = self.grid();
        self.values().enumerate().map(move |(cell, value)| (grid.spot(cell), value))
    }

    pub fn cells(&self, is_wanted: impl Fn(T) -> bool) -> impl Iterator<Item = Cell> {
        self.values().enumerate().filter(move |&(_, value)| is_wanted(value)).map(|(cell, _)| cell)
    }

    pub fn count(&self, is_wanted: impl Fn(T) -> bool) -> usize {
        self.cells(is_wanted).count()
    }

    pub fn replace_all(&mut self, old: T, new: T)
    where
        T: PartialEq,
    {
        self.change_all(|value| {
            if *value == old {
                *value = new;
            }
        });
    }

    pub fn change_all(&mut self, change: impl Fn(&mut T)) {
        self.0.iter_mut().flatten().for_each(change);
    }

    pub fn any_spot(&self, dice: &mut Dice) -> Spot {
        self.grid().spot(dice.below(self.grid().area()))
    }

    /// `None` if there is no such spot.
    pub fn any_spot_with(&self, dice: &mut Dice, is_wanted: impl Fn(T) -> bool) -> Option<Spot> {
        let cells: Vec<Cell> = self.cells(is_wanted).collect();
        (!cells.is_empty()).then(|| self.grid().spot(dice.pick(&cells)))
    }

    pub fn swap(&mut self, one: Spot, other: Spot) {
        (self[one], self[other]) = (self[other], self[one]);
    }

    pub fn rearranged(&self, how: Rearrangement) -> Self {
        Self::new(how.grid_after(self.grid()), |spot| self[how.source(self.grid(), spot)])
    }

    pub fn patch_to(&self, other: &Self) -> SheetPatch<T>
    where
        T: PartialEq,
    {
        if self.grid() != other.grid() {
            return SheetPatch::Whole(other.clone());
        }
        let pairs = (0..).zip(self.values().zip(other.values()));
        SheetPatch::Cells(
            pairs.filter(|(_, (old, new))| old != new).map(|(cell, (_, new))| (cell, new)).collect(),
        )
    }

    pub fn patch(&mut self, patch: SheetPatch<T>) {
        let grid = self.grid();
        match patch {
            SheetPatch::Whole(sheet) => *self = sheet,
            SheetPatch::Cells(cells) => {
                for (cell, value) in cells {
                    self[grid.spot(cell.into())] = value;
                }
            }
        }
    }

    /// Rows and columns come and go just before the last, so that an outer wall or a corner stays where it is.
    pub fn stretched(&self, grid: Grid, fresh: impl Fn(Spot) -> T) -> Self {
        let old = self.grid();
        let source = |index: usize, length: usize, old_length: usize| match index {
            0 => Some(0),
            _ if index + 1 == length => Some(old_length - 1).filter(|&last| last > 0),
            _ => Some(index).filter(|index| index + 1 < old_length),
        };
        Self::new(grid, |spot| {
            let row = source(spot.row, grid.rows, old.rows);
            let col = source(spot.col, grid.cols, old.cols);
            row.zip(col).map_or_else(|| fresh(spot), |(row, col)| self.0[row][col])
        })
    }
}

impl<T> Index<Spot> for Sheet<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.row][spot.col]
    }
}

impl<T> IndexMut<Spot> for Sheet<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.row][spot.col]
    }
}
