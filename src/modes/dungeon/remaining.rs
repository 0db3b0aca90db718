//! What is left of a dungeon for a solver to plan over.

use super::level::Dungeon;
use crate::maze::Cell;

pub(super) struct Remaining<'a> {
    pub dungeon: &'a Dungeon,
    pub player: Cell,
    /// The moves that remain.
    pub light: u32,
    /// The caves, Ends aside, whose treasure can still be fetched.
    pub caves: Vec<Cell>,
    /// Each location's distance from the nearest End.
    pub to_end: &'a [u32],
}
