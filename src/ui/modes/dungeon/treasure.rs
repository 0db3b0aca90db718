//! What the close-up and the legend both say about treasure.

use crate::game::Trail;
use crate::maze::Cell;
use crate::modes::dungeon::Dungeon;

/// The worth that is still to be taken from a cell.
pub(super) fn worth_left(dungeon: &Dungeon, cell: Cell, trail: Trail<'_>) -> u32 {
    if trail.contains(cell) { 0 } else { dungeon.worth(cell) }
}

/// The label on a goal, with the worth that lies there.
pub(super) fn goal_label(worth: u32) -> String {
    if worth > 0 { format!("E{worth:<2}") } else { " E ".to_owned() }
}
