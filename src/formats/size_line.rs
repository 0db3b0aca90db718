//! The line above a grid that states its size, such as `7 9`.

use super::error::{ReadError, quoted};
use super::file_line::FileLine;
use crate::maze::{Grid, MAX_SIDE};

pub(super) struct SizeLine<'a> {
    line: &'a FileLine<'a>,
    /// The two sides, in the order written.
    pub sides: [usize; 2],
    /// A third number, which only a dragon maze may have.
    pub time_limit: Option<u32>,
}

impl<'a> SizeLine<'a> {
    /// Reads the last size line of those above a grid, if there is one.
    pub fn find(above: &'a [FileLine<'a>], max_numbers: usize) -> Result<Option<Self>, ReadError> {
        let Some(line) = above.iter().rfind(|line| line.is_size_line()) else { return Ok(None) };
        let mut size = Self { line, sides: [0; 2], time_limit: None };
        for (index, word) in line.words().enumerate() {
            if index >= max_numbers {
                return Err(line.error_at(word, format!("the size line has more than {max_numbers} numbers")));
            }
            if index < size.sides.len() {
                size.sides[index] = read_side(line, word)?;
            } else {
                size.time_limit = Some(read_time_limit(line, word)?);
            }
        }
        Ok(Some(size))
    }

    /// The side that is not `side`. `None` if neither is.
    pub fn other_side(&self, side: usize) -> Option<usize> {
        match self.sides {
            [first, second] if first == side => Some(second),
            [first, second] if second == side => Some(first),
            _ => None,
        }
    }

    pub fn mismatch_error(&self, grid: Grid) -> ReadError {
        let [first, second] = self.sides;
        let Grid { rows, cols } = grid;
        self.line.error(format!(
            "the header says {first} x {second}, but the grid has {rows} rows and {cols} columns"
        ))
    }
}

fn read_side(line: &FileLine<'_>, word: &str) -> Result<usize, ReadError> {
    match word.parse() {
        Ok(side @ 0..=MAX_SIDE) => Ok(side),
        _ => Err(line.error_at(word, "a grid is limited to 1,024 x 1,024")),
    }
}

fn read_time_limit(line: &FileLine<'_>, word: &str) -> Result<u32, ReadError> {
    word.parse().map_err(|_| line.error_at(word, format!("{} is not a time limit in turns", quoted(word))))
}
