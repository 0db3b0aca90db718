//! The coin maze's solvers. Start at `richest`, which chooses among them.

mod corridors;
mod detours;
mod every_path;
mod junctions;
pub(super) mod merit;
pub(super) mod richest;
pub(super) mod sweep;
