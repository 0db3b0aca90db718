//! The coin maze: walk from `S` to `D` over the richest piles, entering no cell twice.

mod detours;
mod generate;
mod level;
mod rules;
mod solve;
mod strands;
mod sweep;

pub use generate::{SIDES, check_grid, check_side, generate, generate_for_robot, preset_grid};
pub use level::{CoinMaze, MAX_PILE, Square};
