//! Plain mazes: rooms, walls, and one way from the top left to the bottom right.

use std::ops::RangeInclusive;

use super::custom::{Custom, CustomError, Knob, Question, check_range};
use super::difficulty::Difficulty;
use super::dragon::{DragonMaze, Tile};
use crate::maze::{Carver, Dice, Direction, Grid};

/// In rooms. The most is what a square grid has tiles for.
const SIDES: RangeInclusive<usize> = 2..=511;

pub(super) const QUESTIONS: [Question; 2] = [
    Question { knob: Knob::Rows, label: "Rows", suggestion: "20", guidance: side_guidance },
    Question { knob: Knob::Cols, label: "Columns", suggestion: "30", guidance: side_guidance },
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
    let grid = Grid::new(2 * rooms.rows + 1, 2 * rooms.cols + 1);
    let tile_of = |room| grid.cell(2 * rooms.spot(room).row + 1, 2 * rooms.spot(room).col + 1);
    let mut tiles = vec![Tile::Wall; grid.area()];
    for room in 0..rooms.area() {
        tiles[tile_of(room)] = Tile::Floor;
        for neighbour in
            [Direction::East, Direction::South].into_iter().filter_map(|way| carved.step(room, way))
        {
            tiles[tile_of(room).midpoint(tile_of(neighbour))] = Tile::Floor;
        }
    }
    tiles[tile_of(rooms.area() - 1)] = Tile::Exit;
    (DragonMaze::new(grid, tiles, tile_of(0)), carver)
}
