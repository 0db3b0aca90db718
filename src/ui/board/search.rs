//! A route finder's search, stopped at one moment.

use super::links::Step;
use super::shade::Shade;
use crate::maze::route::{Finder, Progress, Trace};
use crate::maze::{Cell, Maze};

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub trace: &'a Trace,
    pub moment: usize,
}

impl Search<'_> {
    /// `None` once the robot has backed out of every cell.
    pub fn current_cell(self) -> Option<Cell> {
        self.trace.stack(self.moment).next()
    }

    pub fn is_robot(self) -> bool {
        self.trace.finder == Finder::Robot
    }

    pub fn shows_distances(self) -> bool {
        self.trace.finder == Finder::Bfs
    }

    pub fn has_found_route(self) -> bool {
        let is_last_moment = self.moment + 1 == self.trace.moments().len();
        is_last_moment && self.trace.route.is_some()
    }

    /// The robot's path is its call stack, and always shows. Another finder's path changes completely from
    /// one moment to the next, so it shows only once it is the answer.
    pub fn shows_path(self) -> bool {
        self.is_robot() || self.has_found_route()
    }

    /// The steps from the current cell back to the start.
    pub fn steps_back(self, maze: &Maze) -> impl Iterator<Item = Step> {
        self.trace.stack(self.moment).filter_map(move |cell| self.step_to_parent(maze, cell))
    }

    fn step_to_parent(self, maze: &Maze, cell: Cell) -> Option<Step> {
        let parent = self.trace.parent(cell)?;
        let (direction, _) = maze.passages(cell).find(|&(_, neighbour)| neighbour == parent)?;
        Some(Step { from: cell, direction, to: parent })
    }

    /// Those that this finder's cells can have, besides fresh.
    pub fn shades(self) -> &'static [Shade] {
        if self.is_robot() {
            &[Shade::Path, Shade::DeadEnd]
        } else {
            &[Shade::Explored, Shade::Frontier, Shade::Path]
        }
    }

    pub fn shade(self, cell: Cell) -> Shade {
        match self.trace.progress(cell, self.moment) {
            Progress::Unseen => Shade::Fresh,
            Progress::Queued => Shade::Frontier,
            Progress::Entered if self.is_robot() => Shade::Path,
            Progress::Entered => Shade::Explored,
            Progress::DeadEnd => Shade::DeadEnd,
        }
    }
}
