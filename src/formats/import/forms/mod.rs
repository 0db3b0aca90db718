//! A reader for each form that a maze may come in.

pub(super) mod brackets;
pub(super) mod drawn;
pub(super) mod hex;
pub(super) mod moving_ai;
pub(super) mod own;
pub(super) mod picture;
pub(super) mod tile_maze;
mod walls;
