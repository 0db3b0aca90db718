//! Tile mazes from course work and the like. They open as dragon mazes with no dragon or key.

use super::endpoints::Endpoints;
use super::error::ReadError;
use super::file_sections::FileSections;
use super::notation::{Notation, is_goal_mark, is_start_mark};
use super::options::ReadOptions;
use super::size_line::SizeLine;
use super::tile_rows::TileRows;
use crate::maze::Grid;
use crate::modes::dragon::{DragonMaze, Tile};

/// The rows and the columns, in either order.
const SIZE_LINE_NUMBERS: usize = 2;

pub(super) fn read(
    sections: &FileSections<'_>,
    wall: char,
    options: ReadOptions,
) -> Result<DragonMaze, ReadError> {
    let size_line = SizeLine::find(sections.above, SIZE_LINE_NUMBERS)?;
    let stated_cols = size_line.as_ref().and_then(|size| size.other_side(sections.rows.len()));
    let wall_is_named = matches!(sections.notation, Notation::NamedWall { .. });
    let rows = if wall_is_named && Notation::ZerosAndOnes.is_plausible(sections.rows) {
        TileRows::of_digits(sections.rows)?
    } else {
        TileRows::new(sections.rows, stated_cols)?
    };
    if wall_is_named {
        rows.check_not_ragged()?;
        if !rows.contains(wall) {
            return Err(ReadError::new(format!("--wall names {wall:?}, but the grid has none")));
        }
    }

    let (tiles, endpoints) = read_tiles(&rows, wall, wall_is_named, options)?;
    if let Some(size_line) = size_line
        && stated_cols != Some(rows.grid.cols)
    {
        return Err(size_line.mismatch_error(rows.grid));
    }
    build(rows.grid, tiles, endpoints)
}

/// The walls and floor, and the marks on them. Refuses any character that means nothing.
fn read_tiles(
    rows: &TileRows<'_>,
    wall: char,
    wall_is_named: bool,
    options: ReadOptions,
) -> Result<(Vec<Tile>, Endpoints), ReadError> {
    let is_pacman = wall == '%' && rows.contains('P') && rows.contains('.');
    let mut tiles = Vec::new();
    let mut endpoints = Endpoints::new(options);
    for (cell, letter) in rows.tiles().enumerate() {
        tiles.push(if letter == wall { Tile::Wall } else { Tile::Floor });
        match letter {
            _ if letter == wall => {}
            '.' if is_pacman => endpoints.mark_goal(cell),
            // A ghost and a capsule.
            'G' | 'O' if is_pacman => {}
            _ if is_start_mark(letter) => endpoints.mark_start(cell, |cause| rows.error_at(cell, cause))?,
            _ if is_goal_mark(letter) => endpoints.mark_goal(cell),
            '.' | ' ' => {}
            _ if wall_is_named => {}
            stray => {
                let cause = format!(
                    "{stray:?} is not a tile of this maze: if it is floor, name the wall with --wall '{wall}'"
                );
                return Err(rows.error_at(cell, cause).asking_for_an_option());
            }
        }
    }
    Ok((tiles, endpoints))
}

/// Walls and floor, with the goals as open exits.
pub(super) fn build(grid: Grid, mut tiles: Vec<Tile>, endpoints: Endpoints) -> Result<DragonMaze, ReadError> {
    let (start, goals) = endpoints.resolve(grid, |cell| tiles[cell] == Tile::Wall)?;
    for goal in goals {
        tiles[goal] = Tile::Exit;
    }
    Ok(DragonMaze::new(grid, tiles, start))
}
