//! The coin maze: walk from `S` to `D` over the richest piles, entering no cell twice.

mod about;
mod corridors;
mod description;
mod detours;
mod draft;
mod expert;
mod generate;
mod level;
mod merit;
mod narration;
mod reach;
mod rules;
mod solve;
mod strands;
mod sweep;
mod turn;

pub(super) use about::{CoinWords, FEATURES};
pub(super) use expert::{GRID as EXPERT_GRID, generate as generate_expert};
pub(super) use generate::{QUESTIONS, check_custom, generate, generate_custom, preset_grid};
pub use generate::{ROBOT_MAZES, SIDES, generate_for_robot};
pub use level::{CoinMaze, MAX_PILE, Metal, Square};
pub use merit::MOST_PATHS;
pub use reach::Reach;
pub use solve::count_best_paths;
pub use turn::{Event, Refusal, State};

pub use draft::BRUSHES;
pub(super) use draft::CoinDraft;
