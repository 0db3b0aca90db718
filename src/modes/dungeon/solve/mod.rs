//! The dungeon's solvers. Start at `haul`, which chooses among them.

mod forage;
pub(super) mod greedy;
pub(super) mod haul;
mod search;
mod tour;
