//! Coin maze files.

use std::cmp::Ordering;
use std::fmt::Write;

use crate::formats::error::{ReadError, quoted};
use crate::formats::file_line::{FileLine, LineKind, is_number, is_separator};
use crate::formats::grid_size::{RowWidths, check_sides};
use crate::formats::import::endpoints::place_once;
use crate::formats::import::sections::FileSections;
use crate::maze::{Cell, Grid};
use crate::modes::MAX_SOLVED_SIDE;
use crate::modes::coin::{CoinMaze, MAX_PILE, Square};

pub(crate) fn read(sections: &FileSections<'_>) -> Result<CoinMaze, ReadError> {
    let rows = || sections.rows.iter().filter(|line| line.kind != LineKind::Blank);
    let widths = RowWidths::measure(rows(), |line| line.words().count());
    let grid = Grid::new(rows().count(), widths.widest());
    check_sides(grid, MAX_SOLVED_SIDE, "a coin maze")?;

    let mut squares = Vec::new();
    let mut start = None;
    let mut destination = None;
    for line in rows() {
        check_no_cell_is_empty(line, &sections.rows[0])?;
        for word in line.words() {
            let error = |cause| line.error_at(word, cause);
            let cell = squares.len();
            let square = read_square(word).map_err(error)?;
            match square {
                Square::Start => place_once(&mut start, cell, "start S", error)?,
                Square::Destination => place_once(&mut destination, cell, "destination D", error)?,
                _ => {}
            }
            squares.push(square);
        }
    }
    widths.check_equal("cells")?;
    let start = start.ok_or_else(|| ReadError::new("the coin maze has no start S"))?;
    let destination = destination.ok_or_else(|| ReadError::new("the coin maze has no destination D"))?;
    Ok(CoinMaze::new(grid, squares, start, destination))
}

fn read_square(word: &str) -> Result<Square, String> {
    match word {
        "#" => Ok(Square::Block),
        "S" | "s" => Ok(Square::Start),
        "D" | "d" => Ok(Square::Destination),
        _ if is_number(word) => read_pile(word),
        _ => Err(format!("{} is not a cell of a coin maze: use a number, #, S or D", quoted(word))),
    }
}

fn read_pile(number: &str) -> Result<Square, String> {
    match number.parse() {
        Ok(coins @ 1..=MAX_PILE) => Ok(Square::Pile(coins)),
        _ => Err(format!("a pile has 1 to {MAX_PILE} coins, not {}", quoted(number))),
    }
}

/// Skipping a spreadsheet's empty cell would silently shift the rest of its row.
fn check_no_cell_is_empty(line: &FileLine<'_>, first_row: &FileLine<'_>) -> Result<(), ReadError> {
    const CAUSE: &str = "an empty cell: write # for a block";
    // Empty columns to the left of the whole maze do no harm.
    match leading_empty_cells(line).cmp(&leading_empty_cells(first_row)) {
        Ordering::Greater => return Err(line.error_at_offset(0, CAUSE)),
        Ordering::Less => return Err(first_row.error_at_offset(0, CAUSE)),
        Ordering::Equal => {}
    }
    let is_used = |&separator: &char| line.text.trim().contains(separator);
    let Some(separator) = [';', ',', '\t'].into_iter().find(is_used) else { return Ok(()) };
    let cells = line.text.trim_matches(|c: char| c == separator || c.is_whitespace());
    match cells.split(separator).find(|cell| cell.trim().is_empty()) {
        Some(empty) => Err(line.error_at(empty, CAUSE)),
        None => Ok(()),
    }
}

fn leading_empty_cells(line: &FileLine<'_>) -> usize {
    let margin = line.text.chars().take_while(|&c| is_separator(c));
    margin.filter(|&c| c != ' ').count()
}

pub(super) fn draw(maze: &CoinMaze, mark: impl Fn(Cell) -> Option<char>) -> String {
    let grid = maze.course().grid();
    let mut text = String::new();
    for cell in 0..grid.area() {
        let shown = match (mark(cell), maze.square(cell)) {
            (Some(mark), _) => mark.to_string(),
            (_, Square::Pile(coins)) => coins.to_string(),
            (_, Square::Block) => "#".to_owned(),
            (_, Square::Start) => "S".to_owned(),
            (_, Square::Destination) => "D".to_owned(),
        };
        let _ = write!(text, "{shown:>4}");
        if grid.spot(cell).col + 1 == grid.cols {
            text.push('\n');
        }
    }
    text
}
