//! Random dungeons.

use std::ops::RangeInclusive;

use super::{Dungeon, Gems};
use crate::game::{Cancel, Rules, Tally};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Course, Dice, Grid, MAX_SIDE, carve, spare_passages};
use crate::modes::recipe::check;
use crate::modes::{Custom, Difficulty, Puzzle, RecipeError};

pub const MIN_SIDE: usize = 3;
/// The least distance from Start to End.
const MIN_WALK: u32 = 5;
/// Only the smallest dungeons ever need a second try, so even this many end at once.
const TRIES: usize = 20_000;

struct Settings {
    grid: Grid,
    wrap: bool,
    interconnectivity: usize,
    treasure_percent: usize,
    /// The torch, as a percentage of the par without one.
    torch_percent: Option<u32>,
    treasure_caves: RangeInclusive<usize>,
}

impl Settings {
    fn preset(difficulty: Difficulty) -> Self {
        let (grid, wrap, interconnectivity, treasure_percent, torch_percent, treasure_caves) =
            match difficulty {
                Difficulty::Easy => (Grid::new(5, 6), false, 4, 30, None, 4..=7),
                Difficulty::Medium => (Grid::new(6, 9), false, 8, 30, Some(70), 8..=11),
                Difficulty::Hard => (Grid::new(8, 12), true, 16, 25, Some(60), 12..=16),
            };
        Self { grid, wrap, interconnectivity, treasure_percent, torch_percent, treasure_caves }
    }

    fn custom(difficulty: Difficulty, custom: &Custom) -> Result<Self, RecipeError> {
        let preset = Self::preset(difficulty);
        let (grid, wrap) = (custom.grid(preset.grid), custom.wrap.unwrap_or(preset.wrap));
        check("rows", grid.rows, MIN_SIDE..=MAX_SIDE)?;
        check("columns", grid.cols, MIN_SIDE..=MAX_SIDE)?;
        let most = spare_passages(grid, wrap);
        let interconnectivity = custom.interconnectivity.unwrap_or(preset.interconnectivity.min(most / 2));
        if interconnectivity > most {
            return Err(RecipeError::TooConnected { grid, most });
        }
        let treasure_percent = custom.treasure.unwrap_or(preset.treasure_percent);
        check("the treasure percentage", treasure_percent, 0..=100)?;
        Ok(Self { grid, wrap, interconnectivity, treasure_percent, ..preset })
    }
}

pub fn preset_grid(difficulty: Difficulty) -> Grid {
    Settings::preset(difficulty).grid
}

/// Checks all that can be known without digging.
pub fn check_settings(difficulty: Difficulty, custom: &Custom) -> Result<(), RecipeError> {
    Settings::custom(difficulty, custom).map(drop)
}

pub fn generate(difficulty: Difficulty, dice: &mut Dice) -> Dungeon {
    let settings = Settings::preset(difficulty);
    loop {
        if let Some(dungeon) = dig(&settings, dice).and_then(|dug| meet_conditions(dug, &settings)) {
            return dungeon;
        }
    }
}

pub fn generate_custom(
    difficulty: Difficulty,
    custom: &Custom,
    dice: &mut Dice,
) -> Result<Dungeon, RecipeError> {
    let settings = Settings::custom(difficulty, custom)?;
    let (mut dungeon, walk) = (0..TRIES).find_map(|_| dig(&settings, dice)).ok_or(RecipeError::TooCramped)?;
    dungeon.torch = match custom.torch {
        Some(0) => None,
        Some(torch) if torch < walk => return Err(RecipeError::TorchTooShort { torch, needs: walk }),
        Some(torch) => Some(torch),
        None => settings.torch_percent.and_then(|percent| Some(share(best(&dungeon)?, percent).max(walk))),
    };
    Ok(dungeon)
}

/// A dungeon with no torch yet, and the shortest walk to its End. `None` if no End is far enough away.
fn dig(settings: &Settings, dice: &mut Dice) -> Option<(Dungeon, u32)> {
    let maze = carve(settings.grid, settings.wrap, settings.interconnectivity, dice);
    let mut caves: Vec<Cell> =
        (0..settings.grid.area()).filter(|&cell| maze.passage_count(cell) != 2).collect();
    let start = *caves.get(dice.below(caves.len()))?;
    let walks = distances(&maze, &[start], |_| false);
    let far: Vec<Cell> = caves.iter().copied().filter(|&cave| walks[cave] >= MIN_WALK).collect();
    let end = *far.get(dice.below(far.len()))?;

    let mut dungeon = Dungeon::new(Course::new(maze, start, vec![end]));
    let hoards = (caves.len() * settings.treasure_percent).div_ceil(100);
    for &cave in dice.draw(&mut caves, hoards) {
        // Three digits, not all zero.
        let digits = dice.within(1..=999) as u32;
        dungeon.bury(cave, Gems([digits / 100, digits / 10 % 10, digits % 10]));
    }
    Some((dungeon, walks[end]))
}

/// Gives a dungeon its torch, if it meets the conditions of its difficulty.
fn meet_conditions((mut dungeon, walk): (Dungeon, u32), settings: &Settings) -> Option<Dungeon> {
    let course = dungeon.course();
    let reach = distances(&course.maze, &[course.start], |cell| course.is_goal(cell));
    if !settings.treasure_caves.contains(&dungeon.hoards().count())
        || dungeon.hoards().any(|(cave, _)| reach[cave] == UNREACHED)
    {
        return None;
    }
    // A torch shorter than this par must cost treasure, since par is the fewest moves that take it all.
    let mut par = best(&dungeon)?;
    if let Some(percent) = settings.torch_percent {
        dungeon.torch = Some(share(par, percent));
        par = best(&dungeon)?;
    }
    (par.moves > walk).then_some(dungeon)
}

fn best(dungeon: &Dungeon) -> Option<Tally> {
    Puzzle::from(dungeon.clone()).solve(&Cancel::default()).plan().map(|plan| plan.tally)
}

fn share(par: Tally, percent: u32) -> u32 {
    (par.moves * percent).div_ceil(100)
}
