//! Random dragon mazes: carve, place the pieces, and keep the first placing that meets its difficulty.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::lair::Lair;
use super::level::Dragon;
use super::{Breed, DragonMaze, Tile, solve};
use crate::game::{Cancel, Line};
use crate::maze::{Cell, Dice, Direction, Grid, carve, spare_passages};
use crate::modes::Difficulty;

/// Placings tried on one maze. They share its path costs, which take longer to find than a placing to judge.
const PLACINGS: usize = 40;

struct Preset {
    grid: Grid,
    breed: Breed,
    par: RangeInclusive<u32>,
    /// Par is over the beeline, and at least this percentage of it.
    detour_percent: u32,
    /// The time limit as a percentage of par.
    time_percent: u32,
    needs_orb: bool,
}

impl Preset {
    fn of(difficulty: Difficulty) -> Self {
        let (grid, breed, par, detour_percent, time_percent, needs_orb) = match difficulty {
            Difficulty::Easy => (Grid::new(9, 13), Breed::Stalker, 14..=30, 100, 200, false),
            Difficulty::Medium => (Grid::new(11, 19), Breed::Hunter, 30..=60, 125, 150, false),
            Difficulty::Hard => (Grid::new(15, 25), Breed::Swift, 45..=100, 150, 125, true),
        };
        Self { grid, breed, par, detour_percent, time_percent, needs_orb }
    }

    /// Gives a placing its time limit, if it meets the conditions.
    fn judge(&self, maze: DragonMaze, orb: Cell) -> Option<DragonMaze> {
        let maze = Arc::new(maze);
        let beeline = solve::beeline(&maze, Line::new(maze.clone()).position(0))?.len() as u32;
        let least = (beeline * self.detour_percent).div_ceil(100).max(beeline + 1).max(*self.par.start());
        if least > *self.par.end() {
            return None;
        }
        let par = turns_to_escape(&maze, *self.par.end()).filter(|&par| par >= least)?;
        let time_limit = (par * self.time_percent).div_ceil(100);
        if self.needs_orb {
            let mut orbless = DragonMaze::clone(&maze);
            orbless.tiles[orb] = Tile::Floor;
            if turns_to_escape(&Arc::new(orbless), time_limit).is_some() {
                return None;
            }
        }
        Some(maze.with_time_limit(Some(time_limit)))
    }
}

pub fn preset_grid(difficulty: Difficulty) -> Grid {
    Preset::of(difficulty).grid
}

pub fn generate(difficulty: Difficulty, dice: &mut Dice) -> DragonMaze {
    let preset = Preset::of(difficulty);
    loop {
        let tiles = carve_tiles(preset.grid, dice);
        let lair = Arc::new(Lair::new(preset.grid, &tiles));
        let mut floor: Vec<Cell> = (0..tiles.len()).filter(|&cell| tiles[cell] == Tile::Floor).collect();
        for _ in 0..PLACINGS {
            let drawn = dice.draw(&mut floor, 4);
            let (hero, start, key, orb) = (drawn[0], drawn[1], drawn[2], drawn[3]);
            let mut tiles = tiles.clone();
            (tiles[key], tiles[orb]) = (Tile::Key, Tile::Orb);
            let dragon = Some(Dragon { start, breed: preset.breed, lair: lair.clone() });
            if let Some(maze) =
                preset.judge(DragonMaze { dragon, ..DragonMaze::new(preset.grid, tiles, hero) }, orb)
            {
                return maze;
            }
        }
    }
}

fn turns_to_escape(maze: &Arc<DragonMaze>, last_turn: u32) -> Option<u32> {
    let moves = solve::search(maze, Line::new(maze.clone()).position(0), last_turn, &Cancel::default());
    moves.ok().map(|moves| moves.len() as u32)
}

/// A carved maze with a quarter of its remaining inner walls opened, and one exit.
///
/// Scattered walls make poor levels: about half cannot be won even against a stalker.
fn carve_tiles(grid: Grid, dice: &mut Dice) -> Vec<Tile> {
    let rooms = Grid::new(grid.rows / 2, grid.cols / 2);
    let carved = carve(rooms, false, spare_passages(rooms, false) / 4, dice);
    let mut tiles = vec![Tile::Wall; grid.area()];
    let mut outer_walls = Vec::new();
    for room in 0..rooms.area() {
        let tile = grid.cell(2 * rooms.spot(room).row + 1, 2 * rooms.spot(room).col + 1);
        tiles[tile] = Tile::Floor;
        for direction in Direction::ALL {
            let Some(wall) = grid.beside(tile, direction) else { continue };
            if carved.step(room, direction).is_some() {
                tiles[wall] = Tile::Floor;
            } else if rooms.beside(room, direction).is_none() {
                outer_walls.push(wall);
            }
        }
    }
    tiles[outer_walls[dice.below(outer_walls.len())]] = Tile::Exit;
    tiles
}
