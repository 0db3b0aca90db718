//! Random dragon mazes: carve, place the pieces, and keep the first placing that meets its difficulty.

use std::ops::RangeInclusive;

use super::carved::{CarvedMaze, PLACINGS};
use super::level::DragonMaze;
use super::search::{Bounds, turns_to_escape};
use super::state::State;
use super::tile::Tile;
use super::walk_left::WalkLeft;
use crate::maze::{Dice, Grid};
use crate::modes::breed::Breed;
use crate::modes::difficulty::Grade;

pub(super) struct Preset {
    pub grid: Grid,
    pub breed: Breed,
    par: RangeInclusive<u32>,
    /// Par is over the beeline, and at least this percentage of it.
    detour_percent: u32,
    /// The time limit as a percentage of par.
    time_percent: u32,
    needs_orb: bool,
}

impl Preset {
    pub fn of(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self {
                grid: Grid::new(9, 13),
                breed: Breed::Stalker,
                par: 14..=30,
                detour_percent: 100,
                time_percent: 200,
                needs_orb: false,
            },
            Grade::Medium => Self {
                grid: Grid::new(11, 19),
                breed: Breed::Hunter,
                par: 30..=60,
                detour_percent: 125,
                time_percent: 150,
                needs_orb: false,
            },
            Grade::Hard => Self {
                grid: Grid::new(15, 25),
                breed: Breed::Swift,
                par: 45..=100,
                detour_percent: 150,
                time_percent: 125,
                needs_orb: true,
            },
        }
    }

    pub fn time_limit(&self, par: u32) -> u32 {
        (par * self.time_percent).div_ceil(100)
    }

    /// Gives a placing its time limit, if it meets the conditions.
    fn judge(&self, maze: &DragonMaze) -> Option<DragonMaze> {
        let walk_left = WalkLeft::new(maze);
        let within =
            |maze, most_turns| turns_to_escape(maze, &walk_left, Bounds { most_turns, ..Bounds::EXACT });
        let beeline = walk_left.from(State::first(maze));
        let least_par = (beeline * self.detour_percent).div_ceil(100).max(beeline + 1).max(*self.par.start());
        if least_par > *self.par.end() {
            return None;
        }
        let par = within(maze, *self.par.end()).filter(|&par| par >= least_par)?;
        let time_limit = self.time_limit(par);
        let mut orbless = maze.clone();
        orbless.tiles[maze.orbs[0]] = Tile::Floor;
        let can_skip_the_orb = self.needs_orb && within(&orbless, time_limit).is_some();
        (!can_skip_the_orb).then(|| maze.with_time_limit(Some(time_limit)))
    }
}

pub fn preset_grid(grade: Grade) -> Grid {
    Preset::of(grade).grid
}

pub fn generate(grade: Grade, dice: &mut Dice) -> DragonMaze {
    let preset = Preset::of(grade);
    loop {
        let mut carved = CarvedMaze::new(preset.grid, dice);
        if let Some(maze) = (0..PLACINGS).find_map(|_| preset.judge(&carved.place_pieces(preset.breed, dice)))
        {
            return maze;
        }
    }
}
