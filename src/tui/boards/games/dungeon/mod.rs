//! The dungeon: caves and tunnels in rock, lit by the torch, and gems with their worth.

mod board;
mod caves;
mod legend;
mod panels;
mod passages;
mod rock;

pub(super) use board::DungeonBoard;
pub(super) use legend::tool_look;
