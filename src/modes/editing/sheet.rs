//! A grid of anything, as the editor draws on it.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::maze::{Cell, Grid, Spot};
use crate::modes::common::custom::{CustomError, check_range};

/// The most rows or columns that the editor takes. Every step of undo keeps a whole sheet.
pub const MAX_DRAFT_SIDE: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<T>>", bound(deserialize = "T: Deserialize<'de>"))]
pub(crate) struct Sheet<T>(Vec<Vec<T>>);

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
