//! The game's own level files: one writer, and a reader that is its exact inverse.

pub(super) mod coin;
pub(super) mod dragon;
pub(super) mod dungeon;
pub(super) mod level;
pub(super) mod settings;
