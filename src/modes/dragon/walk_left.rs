//! The walk that is left: to the key and then to the nearest exit, with nothing but solid walls in the way.

use super::level::DragonMaze;
use super::state::State;
use crate::game::GameState;
use crate::maze::route::{UNREACHED, distances};

/// No escape is quicker than this walk, and one turn changes it by one at most.
pub(super) struct WalkLeft {
    without_key: Vec<u32>,
    with_key: Vec<u32>,
}

impl WalkLeft {
    pub fn new(maze: &DragonMaze) -> Self {
        let course = maze.course();
        let with_key = distances(&course.maze, course.goals(), |_| false);
        let Some(key) = maze.key() else { return Self { without_key: Vec::new(), with_key } };
        let mut without_key = distances(&course.maze, &[key], |cell| course.is_goal(cell));
        for walk in &mut without_key {
            *walk += with_key[key];
        }
        Self { without_key, with_key }
    }

    /// [`UNREACHED`] or more if walls alone prevent an escape.
    pub fn from(&self, state: State) -> u32 {
        let walks = if state.is_unlocked { &self.with_key } else { &self.without_key };
        walks[state.player()]
    }

    /// Whether a turn shortened it.
    pub fn is_gain(&self, before: State, after: State) -> bool {
        self.from(after) < self.from(before)
    }

    pub fn is_walled_in(&self, state: State) -> bool {
        self.from(state) >= UNREACHED
    }
}
