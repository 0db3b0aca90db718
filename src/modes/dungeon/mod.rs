//! The dungeon: carry as much treasure to End as the torch allows.

mod chase;
mod choices;
mod conditions;
mod draft;
mod effort;
mod expert;
mod generate;
mod haste;
mod haul;
mod idea;
mod joins;
mod ladder;
mod level;
pub mod pieces;
mod placed;
mod reach;
mod rehearsal;
mod rules;
mod solve;
mod thief_plan;
mod turn;
mod words;

pub use draft::{BRUSHES, Mark, Passage, Tool};
pub(super) use draft::{DungeonDraft, Location};
pub(super) use expert::{GRID as EXPERT_GRID, generate as generate_expert};
pub use generate::generate_custom;
pub(super) use generate::{QUESTIONS, check_custom, generate, preset_grid};
pub use haul::gems_after;
pub use ladder::DungeonMix;
pub use level::{Dungeon, Gem, Gems};
pub use placed::{Bridge, Flask, Pieces};
pub use reach::{Lit, Reach};
pub use solve::greedy::greedy_walk;
pub use thief_plan::{ThiefPlan, ThiefStep};
pub use turn::{Event, State};
pub(super) use words::{DungeonWords, FEATURES};
