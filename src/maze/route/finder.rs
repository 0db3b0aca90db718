//! The choice of route finder.

use super::flood::{Flood, Flow};
use super::observer::Observer;
use super::{astar, robot};
use crate::maze::grid::{Cell, Route};
use crate::maze::passages::Course;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finder {
    Robot,
    Bfs,
    Astar,
}

impl Finder {
    pub const ALL: [Self; 3] = [Self::Robot, Self::Bfs, Self::Astar];

    pub fn title(self) -> &'static str {
        match self {
            Self::Robot => "Robot",
            Self::Bfs => "Breadth-first",
            Self::Astar => "A*",
        }
    }

    /// A route from the start to a goal.
    pub fn find(self, course: &Course) -> Option<Route> {
        self.find_observed(course, &mut ())
    }

    /// How many cells it enters, with the start and any goal.
    pub fn count_visits(self, course: &Course) -> u32 {
        let mut visits = Visits(0);
        self.find_observed(course, &mut visits);
        visits.0
    }

    pub fn find_observed(self, course: &Course, observer: &mut impl Observer) -> Option<Route> {
        match self {
            Self::Robot => robot::find(course, observer),
            Self::Bfs => Flood::new(&course.maze).route(course.start, observer, Flow::to_goal(course)),
            Self::Astar => astar::find(course, observer),
        }
    }
}

struct Visits(u32);

impl Observer for Visits {
    fn enter(&mut self, _: Cell) {
        self.0 += 1;
    }
}
