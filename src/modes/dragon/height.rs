//! How hard a maze is, as a climb toward deeper ones measures it.

use super::depth::fewest_feints;
use super::level::DragonMaze;
use super::search::{Bounds, turns_to_escape};
use super::state::State;
use super::walk_left::WalkLeft;
use crate::game::Cancel;

/// Compared field by field. Both are exact measures, so a better solver climbs the same way.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Height {
    pub depth: u32,
    pub par: u32,
}

impl Height {
    /// `None` unless it can be won within the bounds, and is this deep at least. The cheaper test comes first.
    pub fn of(maze: &DragonMaze, least_depth: u32, bounds: Bounds, cancel: &Cancel) -> Option<Self> {
        let walk_left = WalkLeft::new(maze);
        let depth = fewest_feints(maze, &walk_left, State::first(maze), bounds.most_states, cancel)?;
        if depth < least_depth {
            return None;
        }
        Some(Self { depth, par: turns_to_escape(maze, &walk_left, bounds)? })
    }
}
