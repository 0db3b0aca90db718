//! Tile mazes from course work and the like. They open as dragon mazes with no dragon or key.

use super::ends::Ends;
use super::form::{Form, is_goal_mark, is_start_mark};
use super::recognise::Layout;
use super::sheet::{Sheet, size_disagrees, size_numbers};
use super::{ReadError, ReadOptions};
use crate::maze::Grid;
use crate::modes::dragon::{DragonMaze, Tile};

pub(super) fn read(layout: &Layout<'_>, wall: char, options: ReadOptions) -> Result<DragonMaze, ReadError> {
    let size = layout.size_line().map(|line| Ok((line, size_numbers(line, 2)?))).transpose()?;
    // The size may be in either order, so the columns are whichever number is not the rows.
    let stated_cols = size.as_ref().and_then(|(_, numbers)| {
        let rows = numbers.iter().position(|&number| number as usize == layout.rows.len())?;
        Some(numbers[1 - rows] as usize)
    });
    let is_named = matches!(layout.form, Form::NamedWall { .. });
    let is_digits = is_named && Form::Bits.is_plausible(layout.rows);
    let sheet = if is_digits { Sheet::of_digits(layout.rows) } else { Sheet::new(layout.rows, stated_cols) }?;
    let has = |wanted| sheet.tiles().any(|tile| tile == wanted);
    if is_named {
        sheet.check_not_ragged()?;
        if !has(wall) {
            return Err(ReadError::new(format!("--wall names {wall:?}, but the grid has none")));
        }
    }
    let is_pacman = wall == '%' && has('P') && has('.');

    let (mut tiles, mut ends) = (Vec::new(), Ends::new(options));
    for (cell, letter) in sheet.tiles().enumerate() {
        tiles.push(if letter == wall { Tile::Wall } else { Tile::Floor });
        match letter {
            _ if letter == wall => {}
            '.' if is_pacman => ends.goals.push(cell),
            // A ghost and a capsule.
            'G' | 'O' if is_pacman => {}
            _ if is_start_mark(letter) => ends.mark_start(cell, |cause| sheet.fault(cell, cause))?,
            _ if is_goal_mark(letter) => ends.goals.push(cell),
            '.' | ' ' => {}
            _ if is_named => {}
            stray => {
                let cause = format!(
                    "{stray:?} is not a tile of this maze: if it is floor, name the wall with --wall '{wall}'"
                );
                return Err(sheet.fault(cell, cause));
            }
        }
    }
    if let Some((line, numbers)) = size.filter(|_| stated_cols != Some(sheet.grid.cols)) {
        return Err(size_disagrees(line, &numbers, sheet.grid));
    }
    build(sheet.grid, tiles, ends)
}

/// Walls and floor, with the goals as open exits.
pub(super) fn build(grid: Grid, mut tiles: Vec<Tile>, ends: Ends) -> Result<DragonMaze, ReadError> {
    let (start, goals) = ends.settle(grid, |cell| tiles[cell] == Tile::Wall)?;
    goals.into_iter().for_each(|goal| tiles[goal] = Tile::Exit);
    Ok(DragonMaze::new(grid, tiles, start))
}
