//! The dungeon: caves and tunnels in rock, lit by the torch, and gems with their worth.

mod board;
mod cavern;
mod caves;
mod panels;
mod passages;
mod rock;
mod torchlight;

pub(super) use board::DungeonBoard;
pub(super) use panels::tool_look;
