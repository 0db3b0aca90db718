//! Plain mazes: rooms, walls, and one way from the top left to the bottom right.

use std::ops::RangeInclusive;

use super::common::custom::{Custom, CustomError, CustomOption, Question, check_range};
use super::common::id::Difficulty;
use super::dragon::{DragonMaze, Tile, tiles_of_rooms};
use crate::maze::{Carver, Dice, Grid, Rooms, Spot};

/// In rooms. The most is what a square grid has tiles for.
const SIDES: RangeInclusive<usize> = 2..=511;

pub(super) const QUESTIONS: [Question; 2] = [
    Question { option: CustomOption::Rows, label: "Rows", suggestion: "20", guidance: side_guidance },
    Question { option: CustomOption::Cols, label: "Columns", suggestion: "30", guidance: side_guidance },
];

fn side_guidance(_: &Custom) -> String {
    format!("In rooms, from {} to {}.", SIDES.start(), SIDES.end())
}

pub(super) fn preset_rooms(difficulty: Difficulty) -> Grid {
    match difficulty {
        Difficulty::Easy => Grid::new(8, 12),
        Difficulty::Medium => Grid::new(15, 25),
        Difficulty::Hard => Grid::new(30, 50),
        Difficulty::Expert => Grid::new(60, 100),
    }
}

pub(super) fn rooms(difficulty: Difficulty, custom: &Custom) -> Result<Grid, CustomError> {
    let rooms = custom.grid_or(preset_rooms(difficulty));
    check_range("rows", rooms.rows, SIDES)?;
    check_range("columns", rooms.cols, SIDES)?;
    Ok(rooms)
}

/// The most rooms, within the limits, that so many tiles can hold.
pub(super) fn rooms_within(tiles: Grid) -> Grid {
    let rooms = |tiles: usize| (tiles.saturating_sub(1) / 2).clamp(*SIDES.start(), *SIDES.end());
    Grid::new(rooms(tiles.rows), rooms(tiles.cols))
}

pub(super) fn generate(rooms: Grid, dice: &mut Dice) -> (DragonMaze, Carver) {
    let (carved, carver) = Carver::carve(rooms, false, 0, dice);
    let grid = Rooms(rooms).tiles();
    let tile_of = |room| {
        let Spot { row, col } = Rooms(rooms).floor_of(room);
        grid.cell(row, col)
    };
    let mut tiles = tiles_of_rooms(&carved);
    tiles[tile_of(rooms.area() - 1)] = Tile::Exit;
    (DragonMaze::new(grid, tiles, tile_of(0)), carver)
}
