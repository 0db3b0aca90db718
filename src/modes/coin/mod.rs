//! The coin maze: walk from `S` to `D` over the richest piles, entering no cell twice.

mod about;
mod corridors;
mod description;
mod detours;
mod generate;
mod level;
mod narration;
mod rules;
mod solve;
mod strands;
mod sweep;
mod turn;

pub(super) use about::{CoinWords, FEATURES};
pub(super) use generate::{QUESTIONS, check_custom, generate, generate_custom, preset_grid};
pub use generate::{ROBOT_MAZES, SIDES, generate_for_robot};
pub use level::{CoinMaze, MAX_PILE, Square};
pub use turn::{Event, Refusal, State};
