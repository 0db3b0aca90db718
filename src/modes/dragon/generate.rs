//! Random dragon mazes: carve, place the pieces, and keep the first placing that meets its difficulty.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::breed::Breed;
use super::chase::ChaseMap;
use super::level::{Dragon, DragonMaze};
use super::search::{Bounds, search};
use super::state::State;
use super::tile::Tile;
use super::walk_left::WalkLeft;
use crate::game::Cancel;
use crate::maze::{Cell, Dice, Direction, Grid, carve, spare_passages};
use crate::modes::difficulty::Difficulty;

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
        match difficulty {
            Difficulty::Easy => Self {
                grid: Grid::new(9, 13),
                breed: Breed::Stalker,
                par: 14..=30,
                detour_percent: 100,
                time_percent: 200,
                needs_orb: false,
            },
            Difficulty::Medium => Self {
                grid: Grid::new(11, 19),
                breed: Breed::Hunter,
                par: 30..=60,
                detour_percent: 125,
                time_percent: 150,
                needs_orb: false,
            },
            Difficulty::Hard => Self {
                grid: Grid::new(15, 25),
                breed: Breed::Swift,
                par: 45..=100,
                detour_percent: 150,
                time_percent: 125,
                needs_orb: true,
            },
        }
    }

    /// Gives a placing its time limit, if it meets the conditions.
    fn judge(&self, maze: &DragonMaze, orb: Cell) -> Option<DragonMaze> {
        let walk_left = WalkLeft::new(maze);
        let beeline = walk_left.from(State::first(maze));
        let least_par = (beeline * self.detour_percent).div_ceil(100).max(beeline + 1).max(*self.par.start());
        if least_par > *self.par.end() {
            return None;
        }
        let par = turns_to_escape(maze, &walk_left, *self.par.end()).filter(|&par| par >= least_par)?;
        let time_limit = (par * self.time_percent).div_ceil(100);
        if self.needs_orb {
            let mut orbless = maze.clone();
            orbless.tiles[orb] = Tile::Floor;
            if turns_to_escape(&orbless, &walk_left, time_limit).is_some() {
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
        let bare = carve_tiles(preset.grid, dice);
        let mut chase = None;
        let mut floor: Vec<Cell> = (0..bare.len()).filter(|&cell| bare[cell] == Tile::Floor).collect();
        for _ in 0..PLACINGS {
            let &[hero, start, key, orb] = dice.draw(&mut floor, 4) else { continue };
            let mut tiles = bare.clone();
            tiles[key] = Tile::Key;
            tiles[orb] = Tile::Orb;
            let dragons = vec![Dragon { start, breed: preset.breed }];
            let placing = DragonMaze { dragons, ..DragonMaze::new(preset.grid, tiles, hero) };
            let chase = chase.get_or_insert_with(|| Arc::new(ChaseMap::new(&placing.course.maze, &bare)));
            let placing = DragonMaze { chase: Some(chase.clone()), ..placing };
            if let Some(maze) = preset.judge(&placing, orb) {
                return maze;
            }
        }
    }
}

fn turns_to_escape(maze: &DragonMaze, walk_left: &WalkLeft, most_turns: u32) -> Option<u32> {
    let bounds = Bounds { most_turns, ..Bounds::EXACT };
    let moves = search(maze, walk_left, State::first(maze), bounds, &Cancel::default()).ok()?;
    Some(moves.len() as u32)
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
