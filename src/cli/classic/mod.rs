//! The classic console games. Scripts compare their output, so wording and spacing are fixed.

pub mod coin;
pub mod dungeon;
mod open;
