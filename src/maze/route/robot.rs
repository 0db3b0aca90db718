//! The robot: depth-first search by true recursion.

use super::observer::Observer;
use crate::maze::grid::Direction::{East, North, South, West};
use crate::maze::grid::{Cell, Direction, Route};
use crate::maze::passages::Course;

/// The order in which it tries the ways on.
pub const ROBOTS_ORDER: [Direction; 4] = [South, East, North, West];

/// The recursion can go a million calls deep, so the stack grows by a segment whenever this little is left.
const STACK_MARGIN: usize = 64 * 1024;
const STACK_SEGMENT: usize = 4 * 1024 * 1024;

pub(super) fn find(course: &Course, observer: &mut impl Observer) -> Option<Route> {
    let mut robot =
        Robot { course, observer, marked: vec![false; course.grid().area()], route: Route::new() };
    let found_goal = robot.explore(course.start);
    found_goal.then_some(robot.route)
}

struct Robot<'a, O> {
    course: &'a Course,
    observer: &'a mut O,
    /// A dead end stays marked. Unmarking it would make the search exponential.
    marked: Vec<bool>,
    route: Route,
}

impl<O: Observer> Robot<'_, O> {
    /// Returns whether a goal was found. If so, `route` leads to it.
    fn explore(&mut self, cell: Cell) -> bool {
        self.marked[cell] = true;
        self.observer.enter(cell);
        if self.course.is_goal(cell) {
            return true;
        }
        for direction in ROBOTS_ORDER {
            if let Some(next) = self.course.maze.step(cell, direction).filter(|&next| !self.marked[next]) {
                self.route.push(direction);
                if stacker::maybe_grow(STACK_MARGIN, STACK_SEGMENT, || self.explore(next)) {
                    return true;
                }
                self.route.pop();
            }
        }
        self.observer.backtrack(cell);
        false
    }
}
