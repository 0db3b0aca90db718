//! Coin maze files.

use std::fmt::Write;

use crate::formats::error::{ReadError, place_once, quoted};
use crate::formats::lines::{FileLine, RowWidths, is_number};
use crate::maze::{Cell, Grid};
use crate::modes::coin::{CoinMaze, Square};

pub(crate) fn read(rows: &[FileLine<'_>]) -> Result<CoinMaze, ReadError> {
    let widths = RowWidths::measure(rows, |line| line.words().count());
    let grid = Grid::new(rows.len(), widths.widest());
    CoinMaze::check_size(grid)?;

    let mut squares = Vec::new();
    let mut start = None;
    let mut destination = None;
    for line in rows {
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
    let coins = number.parse().unwrap_or(u64::MAX);
    Square::pile(coins).map_err(|broken| format!("{broken}, not {}", quoted(number)))
}

pub(super) fn draw(maze: &CoinMaze, mark: impl Fn(Cell) -> Option<char>) -> String {
    let grid = maze.course().grid();
    let mut text = String::new();
    for cell in 0..grid.area() {
        let shown = match (mark(cell), maze.square(cell)) {
            (Some(mark), _) => mark.to_string(),
            (_, Square::Pile(coins)) => coins.to_string(),
            (_, square) => square.piece().letter.to_owned(),
        };
        let _ = write!(text, "{shown:>4}");
        if grid.spot(cell).col + 1 == grid.cols {
            text.push('\n');
        }
    }
    text
}
