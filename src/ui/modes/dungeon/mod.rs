//! The dungeon: caves as chambers, tunnels as lines, and gems with their worth.

mod board;
mod drawing;
mod panels;
mod treasure;

pub(super) use board::DungeonBoard;
