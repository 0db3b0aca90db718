//! The game's own three notations, as people type and save them.

use std::cmp::Ordering;

use crate::formats::error::ReadError;
use crate::formats::import::sections::FileSections;
use crate::formats::import::size_line::SizeLine;
use crate::formats::import::tile_rows::TileRows;
use crate::formats::lines::{FileLine, LineKind, is_separator};
use crate::formats::native::dungeon::location_label;
use crate::formats::native::settings::LevelSettings;
use crate::formats::native::{coin, dragon, dungeon};
use crate::maze::{Cell, Course, Grid};
use crate::modes::coin::CoinMaze;
use crate::modes::dragon::{DragonMaze, Tile};
use crate::modes::dungeon::Dungeon;

/// The rows, the columns and the time limit.
const HEADER_NUMBERS: usize = 3;

pub(crate) fn read_coin_maze(
    sections: &FileSections<'_>,
    settings: &LevelSettings<'_>,
) -> Result<CoinMaze, ReadError> {
    let rows: Vec<FileLine<'_>> =
        sections.rows.iter().copied().filter(|line| line.kind != LineKind::Blank).collect();
    for row in &rows {
        check_no_cell_is_empty(row, &rows[0])?;
    }
    coin::read(&rows, settings)
}

/// Skipping a spreadsheet's empty cell would silently shift the rest of its row.
fn check_no_cell_is_empty(line: &FileLine<'_>, first_row: &FileLine<'_>) -> Result<(), ReadError> {
    const CAUSE: &str = "an empty cell: write # for a block, or a dot for floor";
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

pub(crate) fn read_dungeon(
    sections: &FileSections<'_>,
    settings: &LevelSettings<'_>,
) -> Result<Dungeon, ReadError> {
    let dungeon = dungeon::read(sections.rows, settings)?;
    for line in sections.below {
        check_classic_location(line, dungeon.course())?;
    }
    Ok(dungeon)
}

/// The classic game prints where Start and End are, and a pasted dungeon must agree with that.
fn check_classic_location(line: &FileLine<'_>, course: &Course) -> Result<(), ReadError> {
    let Some((heading, label)) = line.text.split_once(':') else { return Ok(()) };
    let cells = match heading.trim() {
        start if start.eq_ignore_ascii_case("Start Location") => &[course.start],
        end if end.eq_ignore_ascii_case("End Location") => course.goals(),
        _ => return Ok(()),
    };
    let grid = course.grid();
    let label = label.trim();
    let has_label =
        |&cell: &Cell| location_label(grid, cell) == label || grid.spot(cell).to_string() == label;
    if cells.iter().any(has_label) {
        return Ok(());
    }
    let actual = location_label(grid, cells[0]);
    Err(line.error_at(label, format!("this disagrees with the grid, which has it at {actual}")))
}

pub(crate) fn read_dragon_maze(
    sections: &FileSections<'_>,
    settings: &LevelSettings<'_>,
) -> Result<DragonMaze, ReadError> {
    let header = SizeLine::find(sections.above, HEADER_NUMBERS)?;
    let stated_grid = header.as_ref().map(|size| Grid::new(size.sides[0], size.sides[1]));
    let rows = TileRows::new(sections.rows, stated_grid.map(|grid| grid.cols))?;
    let letters = rows.tiles().map(|letter| match letter {
        '#' => Tile::Wall.piece().mark(),
        ' ' => Tile::Floor.piece().mark(),
        other => other,
    });
    let places = dragon::read_places(rows.grid, letters, |cell, cause| rows.error_at(cell, cause))?;
    rows.check_not_ragged()?;
    if let Some(header) = &header
        && stated_grid != Some(rows.grid)
    {
        return Err(header.mismatch_error(rows.grid));
    }
    let time_limit = header.and_then(|size| size.time_limit);
    if time_limit.is_none() {
        check_no_time_limit_is_skipped(sections.above, rows.grid)?;
    }
    dragon::build(rows.grid, places, time_limit, settings)
}

/// A header in some other shape would pass for prose, and its time limit would be silently lost.
fn check_no_time_limit_is_skipped(above: &[FileLine<'_>], grid: Grid) -> Result<(), ReadError> {
    let starts_with_digit =
        |line: &&FileLine<'_>| line.text.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let mut lines = above.iter().filter(starts_with_digit);
    let numbers: Vec<usize> = lines.clone().flat_map(|line| numbers_in(line.text)).take(3).collect();
    if let [rows, cols, limit] = numbers[..]
        && Grid::new(rows, cols) == grid
        && let Some(line) = lines.find(|line| numbers_in(line.text).next().is_some())
    {
        return Err(
            line.error(format!("if this is a header, write it as the one line \"{rows} {cols} {limit}\""))
        );
    }
    Ok(())
}

fn numbers_in(text: &str) -> impl Iterator<Item = usize> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse)
}
