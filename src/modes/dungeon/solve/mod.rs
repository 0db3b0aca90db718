//! The dungeon's solvers. Start at `haul`, which chooses among them.

mod forage;
pub(super) mod greedy;
pub(super) mod haul;
pub(super) mod search;
mod tour;
