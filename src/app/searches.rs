//! Every route finder's search of one level, recorded for the viewer.

use crate::maze::route::{Estimate, Finder, Trace};
use crate::modes::Level;

pub struct Searches {
    pub level: Level,
    /// The one on screen.
    pub finder: Finder,
    /// Where the level stands among the robot's own mazes, from 1, if it is one of them.
    pub robot_maze: Option<u8>,
    /// In the order of [`Finder::ALL`].
    pub traces: [Trace; 3],
    pub estimate: Estimate,
}

impl Searches {
    pub(super) fn record(level: Level, finder: Finder, robot_maze: Option<u8>) -> Self {
        let puzzle = &level.puzzle;
        let traces =
            Finder::ALL.map(|finder| Trace::record(finder, puzzle.course(), |cell| puzzle.worth(cell)));
        let estimate = Estimate::new(puzzle.course());
        Self { level, finder, robot_maze, traces, estimate }
    }

    pub fn trace(&self) -> &Trace {
        &self.traces[self.finder as usize]
    }
}
