//! The checks of a grid's size and shape that all readers share.

use super::error::ReadError;
use super::file_line::FileLine;
use crate::maze::{Grid, MAX_CELLS, MAX_SIDE};

pub(super) const GRID_LIMIT: &str = "a grid is limited to 2,048 a side and 1,048,576 cells";

pub(super) fn check_size(grid: Grid) -> Result<(), ReadError> {
    if grid.rows <= MAX_SIDE && grid.cols <= MAX_SIDE && grid.area() <= MAX_CELLS {
        return Ok(());
    }
    Err(ReadError::new(format!("the grid is {grid}, but {GRID_LIMIT}")))
}

/// For a kind of level with a lower limit, which `what` names.
pub(super) fn check_sides(grid: Grid, most: usize, what: &str) -> Result<(), ReadError> {
    if grid.rows <= most && grid.cols <= most {
        return Ok(());
    }
    Err(ReadError::new(format!("the grid is {grid}, but {what} is limited to {most} x {most}")))
}

/// For a file that is refused before its grid is found.
pub(super) fn too_large(what: &str) -> ReadError {
    ReadError::new(format!("{what} than any level has: {GRID_LIMIT}, a coin maze to 64 x 64"))
}

/// The width of each row of a grid, in whatever unit its notation counts.
pub(super) struct RowWidths<'a>(Vec<(&'a FileLine<'a>, usize)>);

impl<'a> RowWidths<'a> {
    pub fn new(rows: impl Iterator<Item = (&'a FileLine<'a>, usize)>) -> Self {
        Self(rows.collect())
    }

    pub fn measure(
        rows: impl IntoIterator<Item = &'a FileLine<'a>>,
        width: impl Fn(&FileLine<'a>) -> usize,
    ) -> Self {
        Self::new(rows.into_iter().map(|line| (line, width(line))))
    }

    pub fn widest(&self) -> usize {
        self.widths().max().unwrap_or_default()
    }

    /// Refuses the first row that is not as wide as most are. `unit` is what was counted.
    pub fn check_equal(&self, unit: &str) -> Result<(), ReadError> {
        let usual = self.most_common();
        for &(line, width) in &self.0 {
            if width != usual {
                let cause = format!("ragged rows: this one has {width} {unit}, and the others have {usual}");
                return Err(line.error_at_offset(line.length(), cause));
            }
        }
        Ok(())
    }

    fn most_common(&self) -> usize {
        let rows_of_width = |&wanted: &usize| self.widths().filter(|&width| width == wanted).count();
        // `max_by_key` takes the last of equals, so going backward lets the topmost row win a tie.
        self.widths().rev().max_by_key(rows_of_width).unwrap_or_default()
    }

    fn widths(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.0.iter().map(|&(_, width)| width)
    }
}
