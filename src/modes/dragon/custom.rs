//! Dragon mazes of the player's own size, breed and time limit.

use std::ops::RangeInclusive;

use super::carved::{CarvedMaze, PLACINGS};
use super::generate::Preset;
use super::level::DragonMaze;
use super::search::{Bounds, turns_to_escape};
use super::state::State;
use super::walk_left::WalkLeft;
use crate::maze::{Dice, Grid};
use crate::modes::custom::{Custom, CustomError, Knob, Question, check_range};
use crate::modes::difficulty::Grade;

/// The largest is the largest that is always solved exactly.
const ROWS: RangeInclusive<usize> = 7..=25;
const COLS: RangeInclusive<usize> = 7..=45;
/// Without a short time limit, the first or second maze nearly always has a placing that will do.
const MAZES_TRIED: usize = 100;

pub const QUESTIONS: [Question; 4] = [
    Question {
        knob: Knob::Rows,
        label: "Rows",
        suggestion: "11",
        guidance: |_| format!("From {} to {}, with the outer walls.", ROWS.start(), ROWS.end()),
    },
    Question {
        knob: Knob::Cols,
        label: "Columns",
        suggestion: "17",
        guidance: |_| format!("From {} to {}, with the outer walls.", COLS.start(), COLS.end()),
    },
    Question {
        knob: Knob::Breed,
        label: "Breed",
        suggestion: "stalker",
        guidance: |_| {
            "A stalker, which walls can trap; a hunter, which finds its way; or a swift one.".to_owned()
        },
    },
    Question {
        knob: Knob::TimeLimit,
        label: "Time limit",
        suggestion: "0",
        guidance: |_| "The most turns that you may take, or 0 for no limit.".to_owned(),
    },
];

/// Checks the sides that have been chosen.
pub fn check_custom(custom: &Custom) -> Result<(), CustomError> {
    let grid = custom.grid_or(Grid::new(*ROWS.start(), *COLS.start()));
    check_range("rows", grid.rows, ROWS)?;
    check_range("columns", grid.cols, COLS)
}

/// A maze that can be won in time, and in which the dragon costs turns.
pub fn generate_custom(grade: Grade, custom: &Custom, dice: &mut Dice) -> Result<DragonMaze, CustomError> {
    let preset = Preset::of(grade);
    let grid = custom.grid_or(preset.grid);
    let breed = custom.breed.unwrap_or(preset.breed);
    let chosen_limit = custom.time_limit.filter(|&turns| turns > 0);
    for _ in 0..MAZES_TRIED {
        let mut carved = CarvedMaze::new(grid, dice);
        for _ in 0..PLACINGS {
            let maze = carved.place_pieces(breed, dice);
            if let Some(par) = par_if_hindered(&maze, chosen_limit) {
                let usual_limit = custom.time_limit.is_none().then(|| preset.time_limit(par));
                return Ok(maze.with_time_limit(chosen_limit.or(usual_limit)));
            }
        }
    }
    Err(CustomError::TooLittleTime)
}

/// `None` if the shortest walk wins. A win of over three times that is not looked for, since that is slow.
fn par_if_hindered(maze: &DragonMaze, time_limit: Option<u32>) -> Option<u32> {
    let walk_left = WalkLeft::new(maze);
    let beeline = walk_left.from(State::first(maze));
    let most_turns = time_limit.unwrap_or(u32::MAX).min(3 * beeline);
    turns_to_escape(maze, &walk_left, Bounds { most_turns, ..Bounds::EXACT }).filter(|&par| par > beeline)
}
