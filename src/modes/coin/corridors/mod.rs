//! The exact richest path through a maze of corridors, which may be far too wide to sweep.
//!
//! Each corridor between two junctions is one edge of a graph, and the edges are decided one at a time.
//! As in the sweep, only the richest way to each pattern of loose ends is kept. The patterns stay few if
//! few junctions are half-decided at once, whatever the size of the grid.

mod graph;
mod order;
mod search;
mod windows;

pub(super) use search::richest_route;
pub(super) use windows::enrich;
