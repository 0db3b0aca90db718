//! What a route finder is asked to solve.

use super::grid::{Cell, Grid};
use super::passages::Maze;

/// A maze with a start and goals: all that a route finder sees of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub maze: Maze,
    pub start: Cell,
    goals: Vec<Cell>,
    is_goal: Vec<bool>,
}

impl Course {
    pub fn new(maze: Maze, start: Cell, goals: Vec<Cell>) -> Self {
        let mut is_goal = vec![false; maze.grid().area()];
        for &goal in &goals {
            is_goal[goal] = true;
        }
        Self { maze, start, goals, is_goal }
    }

    pub fn grid(&self) -> Grid {
        self.maze.grid()
    }

    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.is_goal[cell]
    }
}
