//! Moving AI benchmark maps. They open as dragon mazes with no dragon or key.

use super::tile_maze;
use crate::formats::error::ReadError;
use crate::formats::import::endpoints::{Endpoints, ReadOptions};
use crate::formats::import::sections::FileSections;
use crate::formats::import::tile_rows::TileRows;
use crate::formats::lines::{FileLine, GRID_LIMIT, RowWidths};
use crate::maze::MAX_SIDE;
use crate::modes::dragon::{DragonMaze, Tile};

pub(crate) fn read(sections: &FileSections<'_>, options: ReadOptions) -> Result<DragonMaze, ReadError> {
    let rows = TileRows::verbatim(sections.rows)?;
    RowWidths::measure(sections.rows, FileLine::length).check_equal("characters")?;
    check_side(sections.above, "height", rows.grid.rows)?;
    check_side(sections.above, "width", rows.grid.cols)?;
    let tiles = rows.tiles().map(read_tile).collect();
    tile_maze::build(rows.grid, tiles, Endpoints::new(options))
}

fn read_tile(letter: char) -> Tile {
    match letter {
        // In these maps G is ground and S is swamp. They do not mark a goal or a start.
        '.' | 'G' | 'S' => Tile::Floor,
        _ => Tile::Wall,
    }
}

/// Against a header line such as `height 32`.
fn check_side(header: &[FileLine<'_>], name: &str, found: usize) -> Result<(), ReadError> {
    let is_name = |word: &str| word.eq_ignore_ascii_case(name);
    let Some(line) = header.iter().rfind(|line| line.words().next().is_some_and(is_name)) else {
        return Err(ReadError::new(format!("the Moving AI header has no {name} line")));
    };
    let cause = match line.words().nth(1).map(str::parse) {
        Some(Ok(size @ 1..=MAX_SIDE)) if size == found => return Ok(()),
        Some(Ok(size @ 1..=MAX_SIDE)) => {
            format!("the header gives a {name} of {size}, but the grid's is {found}")
        }
        _ => format!("{name} must be a whole number from 1: {GRID_LIMIT}"),
    };
    Err(line.error(cause))
}
