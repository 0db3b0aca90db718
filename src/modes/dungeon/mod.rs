//! The dungeon: carry as much treasure to End as the torch allows.

mod forage;
mod generate;
mod level;
mod rules;
mod solve;
mod tour;

pub use generate::{MIN_SIDE, check_settings, generate, generate_custom, preset_grid};
pub use level::{Dungeon, Gem, Gems};
