//! The dragon maze: take the key, freeze or trap the dragon, and get out in time.

mod chase;
mod conditions;
mod depth;
mod draft;
mod effort;
mod forecast;
mod generate;
mod idea;
mod ladder;
mod level;
pub mod pieces;
mod rules;
mod solve;
mod straight;
mod tile;
mod turn;
mod walk_out;
mod words;

pub use super::common::custom::Breed;
pub use depth::depth;
pub use draft::BRUSHES;
pub(super) use draft::DragonDraft;
pub use forecast::{Deed, DragonReply, Forecast, forecasts};
pub(super) use generate::carved::{
    QUESTIONS, check_custom, generate, generate_custom, preset_grid, tiles_of_rooms,
};
pub(super) use generate::expert::{GRID as EXPERT_GRID, generate as generate_expert};
pub use ladder::DragonMix;
pub use level::{Dragon, DragonMaze};
pub use tile::{MAX_DRAGONS, Place, Tile, check_limits};
pub use turn::{DragonState, Event, State, Stun};
pub(super) use words::{DragonWords, FEATURES};
