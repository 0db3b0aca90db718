//! How the thief chooses his steps.

use super::pieces::Bridge;
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Course, Direction, Maze};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ThiefMap {
    /// Without the bridges, and without the passages into an End.
    maze: Maze,
    /// For each treasure cave, his walk to it from every location.
    walks: Vec<Vec<u32>>,
}

impl ThiefMap {
    pub fn new(course: &Course, bridges: &[Bridge], hoards: &[Cell]) -> Self {
        let mut maze = course.maze.clone();
        for bridge in bridges {
            maze.close(bridge.from, bridge.way);
        }
        for &end in course.goals() {
            for way in Direction::ALL {
                maze.close(end, way);
            }
        }
        let walks = hoards.iter().map(|&hoard| distances(&maze, &[hoard], |_| false)).collect();
        Self { maze, walks }
    }

    /// The step that leaves him nearest to some treasure. `None` if he can reach none.
    pub fn next_step(&self, thief: Cell, hoards_taken: u32) -> Option<(Direction, Cell)> {
        let walk_to_treasure = |cell: Cell| {
            let left = self.walks.iter().enumerate().filter(|(hoard, _)| hoards_taken & (1 << hoard) == 0);
            left.map(|(_, walks)| walks[cell]).min().unwrap_or(UNREACHED)
        };
        let steps =
            Direction::PREFERENCE.into_iter().filter_map(|way| Some((way, self.maze.step(thief, way)?)));
        let nearest = steps.min_by_key(|&(_, next)| walk_to_treasure(next));
        nearest.filter(|&(_, next)| walk_to_treasure(next) != UNREACHED)
    }
}
