//! The coin maze: walk from `S` to `D` over the richest piles, entering no cell twice.

mod chase;
mod conditions;
mod draft;
mod effort;
mod generate;
mod haste;
mod idea;
mod ladder;
mod level;
pub mod pieces;
mod plain_conditions;
mod reach;
mod rehearsal;
mod robot;
mod rules;
mod solve;
mod turn;
mod walk;
mod wins;
mod words;

pub use draft::BRUSHES;
pub(super) use draft::CoinDraft;
pub(super) use generate::{
    EXPERT_GRID, QUESTIONS, check_custom, generate, generate_custom, generate_expert, preset_grid,
};
pub use generate::{ROBOT_MAZES, SIDES, generate_for_robot, generate_lesson};
pub use ladder::CoinMix;
pub use level::{CoinMaze, MAX_PILE, Metal, Robot, Square};
pub use reach::Reach;
pub use robot::RobotsWay;
pub use solve::merit::MOST_PATHS;
pub use solve::richest::count_best_paths;
pub use turn::{Event, State};
pub(super) use words::{CoinWords, FEATURES};
