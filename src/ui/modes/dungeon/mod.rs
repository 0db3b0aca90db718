//! The dungeon: caves as chambers, tunnels as lines, and gems with their worth.

mod board;
mod caves;
mod glyphs;
mod panels;
mod passages;

pub(super) use board::DungeonBoard;
