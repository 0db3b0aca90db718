//! Coin maze files.

use std::fmt::Write;

use super::ReadError;
use super::ends::place_once;
use super::error::quoted;
use super::lines::{Kind, Line, check_size, common_width, is_number, is_separator};
use super::recognise::Layout;
use crate::maze::{Cell, Grid};
use crate::modes::MAX_SOLVED_SIDE;
use crate::modes::coin::{CoinMaze, MAX_PILE, Square};

pub(super) fn read(layout: &Layout<'_>) -> Result<CoinMaze, ReadError> {
    let rows = || layout.rows.iter().filter(|line| line.kind != Kind::Blank);
    let widths = || rows().map(|line| (line, line.words().count()));
    let grid = Grid::new(rows().count(), widths().map(|(_, width)| width).max().unwrap_or_default());
    check_size(grid, MAX_SOLVED_SIDE, "a coin maze")?;

    let (mut squares, mut start, mut destination) = (Vec::new(), None, None);
    for line in rows() {
        check_no_cell_is_empty(line, &layout.rows[0])?;
        for word in line.words() {
            let fault = |cause| line.fault_at(word, cause);
            let square = read_square(word).map_err(fault)?;
            match square {
                Square::Start => place_once(&mut start, squares.len(), "start S", fault)?,
                Square::Destination => place_once(&mut destination, squares.len(), "destination D", fault)?,
                _ => {}
            }
            squares.push(square);
        }
    }
    common_width(widths(), "cells")?;
    let start = start.ok_or_else(|| ReadError::new("the coin maze has no start S"))?;
    let destination = destination.ok_or_else(|| ReadError::new("the coin maze has no destination D"))?;
    Ok(CoinMaze::new(grid, squares, start, destination))
}

fn read_square(word: &str) -> Result<Square, String> {
    match (word, word.parse()) {
        ("#", _) => Ok(Square::Block),
        ("S" | "s", _) => Ok(Square::Start),
        ("D" | "d", _) => Ok(Square::Destination),
        _ if !is_number(word) => {
            Err(format!("{} is not a cell of a coin maze: use a number, #, S or D", quoted(word)))
        }
        (_, Ok(coins @ 1..=MAX_PILE)) => Ok(Square::Pile(coins)),
        _ => Err(format!("a pile has 1 to {MAX_PILE} coins, not {}", quoted(word))),
    }
}

/// Skipping a spreadsheet's empty cell would silently shift the rest of its row.
fn check_no_cell_is_empty(line: &Line<'_>, first_row: &Line<'_>) -> Result<(), ReadError> {
    const CAUSE: &str = "an empty cell: write # for a block";
    let margin =
        |line: &Line<'_>| line.text.chars().take_while(|&c| is_separator(c)).filter(|&c| c != ' ').count();
    if margin(line) != margin(first_row) {
        return Err(std::cmp::max_by_key(line, first_row, |line| margin(line)).fault(0, CAUSE));
    }
    let Some(separator) =
        [';', ',', '\t'].into_iter().find(|&separator| line.text.trim().contains(separator))
    else {
        return Ok(());
    };
    let cells = line.text.trim_matches(|c: char| c == separator || c.is_whitespace()).split(separator);
    match cells.into_iter().find(|cell| cell.trim().is_empty()) {
        Some(empty) => Err(line.fault_at(empty, CAUSE)),
        None => Ok(()),
    }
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
        let end = if grid.spot(cell).col + 1 == grid.cols { "\n" } else { "" };
        let _ = write!(text, "{shown:>4}{end}");
    }
    text
}
