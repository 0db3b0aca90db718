//! The conditions on a level made for a rung, checked from its file and with none of the generator's judging.

mod coin;
mod conditions;
mod dragon;
mod dungeon;
mod every_game;

pub use conditions::Condition;
pub use every_game::missed_conditions;
