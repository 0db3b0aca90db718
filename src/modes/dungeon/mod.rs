//! The dungeon: carry as much treasure to End as the torch allows.

mod about;
mod description;
mod draft;
mod expert;
mod forage;
mod generate;
mod greedy;
mod level;
mod narration;
mod pieces;
mod reach;
mod remaining;
mod rules;
mod search;
mod solve;
mod state;
mod thief;
mod thief_plan;
mod tour;
mod turn;

pub(super) use about::{DungeonWords, FEATURES};
pub(super) use expert::{GRID as EXPERT_GRID, generate as generate_expert};
pub use generate::generate_custom;
pub(super) use generate::{QUESTIONS, check_custom, generate, preset_grid};
pub use greedy::greedy_walk;
pub use level::{Dungeon, Gem, Gems, MAX_GEMS};
pub use pieces::{
    Bridge, Flask, MAX_BRIDGES, MAX_FLASKS, MAX_HOARDS_WITH_PIECES, MAX_OIL, MAX_SIDE_WITH_PIECES, Pieces,
};
pub use reach::{Lit, Reach};
pub use state::State;
pub use thief_plan::ThiefPlan;
pub use turn::{Event, Refusal};

pub(super) use draft::DungeonDraft;
pub use draft::{BRUSHES, Mark, Passage, Tool};
