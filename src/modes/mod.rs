//! The three games, the one enum over them, and the IDs that name their generated levels.

pub mod coin;
pub mod dragon;
pub mod dungeon;
mod id;
mod level;
mod recipe;

pub use id::{Difficulty, LevelId, Mode, short_seed};
pub use level::{Level, Puzzle};
pub use recipe::{Custom, Recipe, RecipeError};

/// The most rows or columns of a coin maze, or of a maze with a dragon.
pub const MAX_SOLVED_SIDE: usize = 64;
