//! Hex walls: a digit for each cell, and then perhaps a start, a goal and some moves.

use std::ops::Range;

use super::walls::Walls;
use crate::formats::error::ReadError;
use crate::formats::import::endpoints::{Endpoints, ReadOptions};
use crate::formats::import::sections::FileSections;
use crate::formats::lines::{FileLine, LineKind, RowWidths, check_size};
use crate::maze::{Cell, Direction, Grid, Spot};
use crate::modes::dungeon::Dungeon;

/// The rows and what follows them, if `lines` end in this form.
pub(crate) fn find(lines: &[FileLine<'_>]) -> Option<Range<usize>> {
    let (rows, _) = split_at_places(lines);
    let last_width = digits(rows.last()?).count();
    let is_mostly_hex = |line: &FileLine<'_>| 4 * digits(line).flatten().count() >= 3 * digits(line).count();
    let could_be_a_row = |line: &&FileLine<'_>| {
        let is_as_wide = digits(line).count() == last_width;
        let is_a_header = line.is_size_line() && line.words().count() != rows[rows.len() - 1].words().count();
        line.kind == LineKind::Text && !is_a_header && (is_mostly_hex(line) || is_as_wide)
    };
    let paragraph = rows.len() - rows.iter().rev().take_while(could_be_a_row).count();
    let start = (paragraph..rows.len()).find(|&index| is_mostly_hex(&rows[index]))?;

    let walls = walls_of(&rows[start..], last_width)?;
    (walls.grid.area() > 1 && walls.is_enclosed()).then_some(start..lines.len())
}

pub(crate) fn read(sections: &FileSections<'_>, options: ReadOptions) -> Result<Dungeon, ReadError> {
    let (rows, places) = split_at_places(sections.rows);
    let widths = RowWidths::measure(rows, |line| digits(line).count());
    check_size(Grid::new(rows.len(), widths.widest()))?;
    widths.check_equal("digits")?;
    for line in rows {
        if let Some(col) = digits(line).position(|digit| digit.is_none()) {
            return Err(error_at(line, col, "hex walls are written with the digits 0 to 9 and A to F"));
        }
    }
    let walls = walls_of(rows, widths.widest()).ok_or_else(ReadError::unknown_form)?;
    check_neighbours_agree(&walls, rows)?;

    let mut endpoints = Endpoints::new(options);
    match places[..] {
        [] => {}
        [start, goal] => {
            if options.from.is_none() {
                endpoints.mark_start(cell_at(start, walls.grid)?, |cause| start.error(cause))?;
            }
            if options.to.is_none() {
                endpoints.mark_goal(cell_at(goal, walls.grid)?);
            }
        }
        [only] => return Err(only.error("this is one place, but hex walls take two: a start and a goal")),
        [first, ..] => {
            return Err(first.error("hex walls may be followed by just two places: a start and a goal"));
        }
    }
    walls.into_dungeon(endpoints)
}

/// The lines before the start and goal, and those two. A line of moves after them is left out.
fn split_at_places<'a>(lines: &'a [FileLine<'a>]) -> (&'a [FileLine<'a>], Vec<&'a FileLine<'a>>) {
    let is_moves =
        |line: &FileLine<'_>| line.words().all(|word| word.chars().all(|c| "NESWnesw".contains(c)));
    let before_moves = match lines {
        [before @ .., last] if is_moves(last) => before,
        _ => lines,
    };
    let is_in_tail = |line: &&FileLine<'_>| line.kind == LineKind::Blank || place_in(line).is_some();
    let (rows, tail) =
        before_moves.split_at(before_moves.len() - before_moves.iter().rev().take_while(is_in_tail).count());
    let places: Vec<_> = tail.iter().filter(|line| line.kind != LineKind::Blank).collect();
    // With no places above it, a last line such as EEEE is a row.
    if places.is_empty() { (lines, places) } else { (rows, places) }
}

/// Written `x,y` or `(x, y)`.
fn place_in(line: &FileLine<'_>) -> Option<Spot> {
    let Spot { row: x, col: y } = line.text.trim().trim_matches(['(', ')']).parse().ok()?;
    Some(Spot { row: y, col: x })
}

fn cell_at(line: &FileLine<'_>, grid: Grid) -> Result<Cell, ReadError> {
    let Grid { rows, cols } = grid;
    let outside =
        || line.error(format!("this x,y is outside the maze, which is {cols} wide and {rows} high"));
    place_in(line).and_then(|spot| grid.find(spot)).ok_or_else(outside)
}

/// `None` for a character that is no digit.
fn digits(line: &FileLine<'_>) -> impl Iterator<Item = Option<u8>> {
    line.text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_digit(16).map(|digit| digit as u8))
}

/// A digit's bits are those of [`Direction::bit`]. What is missing or garbled counts as all wall.
fn walls_of(rows: &[FileLine<'_>], cols: usize) -> Option<Walls> {
    const ALL_WALL: u8 = 0b1111;
    let grid = Grid::new(rows.len(), cols);
    let is_sound =
        |line: &&FileLine<'_>| digits(line).count() == cols && digits(line).all(|digit| digit.is_some());
    if 2 * rows.iter().filter(is_sound).count() <= rows.len() {
        return None;
    }
    let row =
        |line| digits(line).chain(std::iter::repeat(None)).take(cols).map(|digit| digit.unwrap_or(ALL_WALL));
    Some(Walls { grid, sides: rows.iter().flat_map(row).collect() })
}

fn check_neighbours_agree(walls: &Walls, rows: &[FileLine<'_>]) -> Result<(), ReadError> {
    for cell in 0..walls.grid.area() {
        for way in [Direction::East, Direction::South] {
            if let Some(neighbour) = walls.grid.beside(cell, way)
                && walls.has_wall(cell, way) != walls.has_wall(neighbour, way.opposite())
            {
                let Spot { row, col } = walls.grid.spot(cell);
                let cause = format!(
                    "this cell and the one to its {} disagree about the wall between them",
                    way.name().to_lowercase()
                );
                return Err(error_at(&rows[row], col, cause));
            }
        }
    }
    Ok(())
}

fn error_at(line: &FileLine<'_>, col: usize, cause: impl AsRef<str>) -> ReadError {
    let mut offsets =
        line.text.chars().enumerate().filter(|(_, c)| !c.is_whitespace()).map(|(offset, _)| offset);
    line.error_at_offset(offsets.nth(col).unwrap_or_default(), cause)
}
