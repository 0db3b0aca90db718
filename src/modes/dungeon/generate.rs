//! Random dungeons.

use std::ops::RangeInclusive;

use super::level::{Dungeon, Gems};
use crate::game::{Cancel, Playthrough, Tally};
use crate::maze::route::distances;
use crate::maze::{Carver, Cell, Course, Dice, Grid, spare_passages};
use crate::modes::common::custom::{Custom, CustomError, CustomOption, Question, check_range};
use crate::modes::common::id::BaseDifficulty;

const MIN_SIDE: usize = 3;
/// The side of the largest square grid.
const MAX_SIDE: usize = 1024;
/// The least distance from Start to End.
pub(super) const MIN_WALK: u32 = 5;
/// Only the smallest dungeons ever need a second try, so even this many end at once.
const TRIES: usize = 20_000;

pub const QUESTIONS: [Question; 6] = [
    Question { option: CustomOption::Rows, label: "Rows", suggestion: "6", guidance: side_guidance },
    Question { option: CustomOption::Cols, label: "Columns", suggestion: "8", guidance: side_guidance },
    Question {
        option: CustomOption::Wrap,
        label: "Wrapping",
        suggestion: "n",
        guidance: |_| "May passages cross from one edge to the opposite edge? y or n.".to_owned(),
    },
    Question {
        option: CustomOption::Interconnectivity,
        label: "Interconnectivity",
        suggestion: "4",
        guidance: |custom| {
            let grid = custom.grid_or(Grid::new(MIN_SIDE, MIN_SIDE));
            let most = spare_passages(grid, custom.wrap == Some(true));
            format!("Extra passages, which make loops. From 0 to {most}.")
        },
    },
    Question {
        option: CustomOption::Treasure,
        label: "Treasure percentage",
        suggestion: "30",
        guidance: |_| "The share of the caves that hold gems. From 0 to 100.".to_owned(),
    },
    Question {
        option: CustomOption::Torch,
        label: "Torch",
        suggestion: "0",
        guidance: |_| "The most moves that you may make, or 0 for no limit.".to_owned(),
    },
];

fn side_guidance(_: &Custom) -> String {
    format!("From {MIN_SIDE} to {MAX_SIDE}.")
}

/// All that decides what kind of dungeon is dug.
struct Blueprint {
    grid: Grid,
    wrap: bool,
    interconnectivity: usize,
    treasure_percent: usize,
    /// The torch, as a percentage of the par without one.
    torch_percent: Option<u32>,
    treasure_caves: RangeInclusive<usize>,
}

impl Blueprint {
    fn preset(base: BaseDifficulty) -> Self {
        match base {
            BaseDifficulty::Easy => Self {
                grid: Grid::new(5, 6),
                wrap: false,
                interconnectivity: 4,
                treasure_percent: 30,
                torch_percent: None,
                treasure_caves: 4..=7,
            },
            BaseDifficulty::Medium => Self {
                grid: Grid::new(6, 9),
                wrap: false,
                interconnectivity: 8,
                treasure_percent: 30,
                torch_percent: Some(70),
                treasure_caves: 8..=11,
            },
            BaseDifficulty::Hard => Self {
                grid: Grid::new(8, 12),
                wrap: true,
                interconnectivity: 16,
                treasure_percent: 25,
                torch_percent: Some(60),
                treasure_caves: 12..=16,
            },
        }
    }

    fn custom(base: BaseDifficulty, custom: &Custom) -> Result<Self, CustomError> {
        let preset = Self::preset(base);
        let grid = custom.grid_or(preset.grid);
        check_range("rows", grid.rows, MIN_SIDE..=MAX_SIDE)?;
        check_range("columns", grid.cols, MIN_SIDE..=MAX_SIDE)?;
        let wrap = custom.wrap.unwrap_or(preset.wrap);
        let most = spare_passages(grid, wrap);
        let interconnectivity = custom.interconnectivity.unwrap_or(preset.interconnectivity.min(most / 2));
        if interconnectivity > most {
            return Err(CustomError::TooConnected { grid, most });
        }
        let treasure_percent = custom.treasure.unwrap_or(preset.treasure_percent);
        check_range("the treasure percentage", treasure_percent, 0..=100)?;
        Ok(Self { grid, wrap, interconnectivity, treasure_percent, ..preset })
    }
}

pub fn preset_grid(base: BaseDifficulty) -> Grid {
    Blueprint::preset(base).grid
}

/// Checks all that can be known without digging.
pub fn check_custom(base: BaseDifficulty, custom: &Custom) -> Result<(), CustomError> {
    Blueprint::custom(base, custom).map(drop)
}

pub fn generate(base: BaseDifficulty, dice: &mut Dice) -> Dungeon {
    let blueprint = Blueprint::preset(base);
    loop {
        if let Some(dungeon) = dig(&blueprint, dice).and_then(|dug| meet_conditions(dug, &blueprint)) {
            return dungeon;
        }
    }
}

pub fn generate_custom(
    base: BaseDifficulty,
    custom: &Custom,
    dice: &mut Dice,
) -> Result<Dungeon, CustomError> {
    let blueprint = Blueprint::custom(base, custom)?;
    let mut dungeon = (0..TRIES).find_map(|_| dig(&blueprint, dice)).ok_or(CustomError::TooCramped)?;
    let walk_to_end = shortest_walk(&dungeon);
    dungeon.torch = match (custom.torch, blueprint.torch_percent) {
        (Some(0), _) | (None, None) => None,
        (Some(torch), _) if torch < walk_to_end => {
            return Err(CustomError::TorchTooShort { torch, needs: walk_to_end });
        }
        (Some(torch), _) => Some(torch),
        (None, Some(percent)) => best(&dungeon).map(|best| share_of_par(best, percent).max(walk_to_end)),
    };
    Ok(dungeon)
}

/// It has no torch yet. `None` if no cave is far enough from Start to be End.
fn dig(blueprint: &Blueprint, dice: &mut Dice) -> Option<Dungeon> {
    let (maze, carver) = Carver::carve(blueprint.grid, blueprint.wrap, blueprint.interconnectivity, dice);
    let mut caves: Vec<Cell> =
        (0..blueprint.grid.area()).filter(|&cell| maze.passage_count(cell) != 2).collect();
    let start = *caves.get(dice.below(caves.len()))?;
    let walks = distances(&maze, &[start], |_| false);
    let far: Vec<Cell> = caves.iter().copied().filter(|&cave| walks[cave] >= MIN_WALK).collect();
    let end = *far.get(dice.below(far.len()))?;

    let mut dungeon = Dungeon::new(Course::new(maze, start, vec![end]));
    dungeon.carver = Some(carver);
    let hoards = (caves.len() * blueprint.treasure_percent).div_ceil(100);
    for &cave in dice.draw(&mut caves, hoards) {
        // Three digits, not all zero.
        let digits = dice.within(1..=999) as u32;
        dungeon.bury(cave, Gems([digits / 100, digits / 10 % 10, digits % 10]));
    }
    Some(dungeon)
}

/// Gives a dungeon its torch, if it meets the conditions of its difficulty.
fn meet_conditions(mut dungeon: Dungeon, blueprint: &Blueprint) -> Option<Dungeon> {
    if dungeon.has_treasure_behind_an_end() || !blueprint.treasure_caves.contains(&dungeon.hoards().count()) {
        return None;
    }
    // A torch shorter than this par must cost treasure, since par is the fewest moves that take it all.
    let mut perfect = best(&dungeon)?;
    if let Some(percent) = blueprint.torch_percent {
        dungeon.torch = Some(share_of_par(perfect, percent));
        perfect = best(&dungeon)?;
    }
    (perfect.moves > shortest_walk(&dungeon)).then_some(dungeon)
}

pub(super) fn shortest_walk(dungeon: &Dungeon) -> u32 {
    dungeon.walks_to_end()[dungeon.course().start]
}

pub(super) fn best(dungeon: &Dungeon) -> Option<Tally> {
    Playthrough::<Dungeon>::new(dungeon.clone()).solve(0, &Cancel::default()).best()
}

fn share_of_par(best: Tally, percent: u32) -> u32 {
    (best.moves * percent).div_ceil(100)
}
