//! The line above a grid that states its size, such as `7 9`.

use super::endpoints::Endpoints;
use crate::formats::error::{ReadError, quoted};
use crate::formats::lines::{FileLine, GRID_LIMIT, is_number};
use crate::maze::{Grid, MAX_SIDE};

pub(crate) struct SizeLine<'a> {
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
                let side = word.parse().ok().filter(|&side| side <= MAX_SIDE);
                size.sides[index] = side.ok_or_else(|| line.error_at(word, GRID_LIMIT))?;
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

/// What stands above another program's maze. Some give the start and goal as numbers below the size line.
pub(super) struct Header<'a> {
    pub to_the_size_line: &'a [FileLine<'a>],
    number_lines: &'a [FileLine<'a>],
}

impl<'a> Header<'a> {
    /// `rows` is the height of the maze, which tells the size line from the other numbers.
    pub fn of(above: &'a [FileLine<'a>], rows: usize) -> Self {
        let numbers = above.iter().rev().take_while(|line| line.words().all(is_number)).count();
        let size_lines = (above.len() - numbers..above.len()).filter(|&index| above[index].is_size_line());
        let is_true = |&index: &usize| above[index].words().take(2).any(|side| side.parse() == Ok(rows));
        let size_line = size_lines.clone().find(is_true).or(size_lines.min());
        let (to_the_size_line, number_lines) =
            above.split_at(size_line.map_or(above.len(), |index| index + 1));
        Self { to_the_size_line, number_lines }
    }

    /// Nothing says which way round such numbers are, so the player must.
    pub fn check_no_places_are_lost(&self, endpoints: &Endpoints) -> Result<(), ReadError> {
        let Some(first) = self.number_lines.iter().find(|line| line.words().next().is_some()) else {
            return Ok(());
        };
        // Above a maze with its own marks, a lone number is a title.
        let is_a_title = endpoints.are_known() && !self.number_lines.iter().any(FileLine::is_size_line);
        if endpoints.are_given() || is_a_title {
            return Ok(());
        }
        let cause = "these numbers may be x y or row col: give the start and goal with --from ROW,COL and --to ROW,COL";
        Err(first.error(cause).asking_for_an_option())
    }
}

fn read_time_limit(line: &FileLine<'_>, word: &str) -> Result<u32, ReadError> {
    word.parse().map_err(|_| line.error_at(word, format!("{} is not a time limit in turns", quoted(word))))
}
