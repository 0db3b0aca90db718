//! The dungeon: carry as much treasure to End as the torch allows.

mod about;
mod description;
mod forage;
mod generate;
mod level;
mod narration;
mod remaining;
mod rules;
mod solve;
mod tour;
mod turn;

pub(super) use about::{DungeonWords, FEATURES};
pub use generate::generate_custom;
pub(super) use generate::{QUESTIONS, check_custom, generate, preset_grid};
pub use level::{Dungeon, Gem, Gems};
pub use turn::{Event, Refusal, State};
