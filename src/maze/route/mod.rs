//! Route finders. They see only walls, and tell an [`Observer`] what they do.

mod astar;
mod flood;
mod robot;
mod trace;

pub use flood::{Flood, Flow, UNREACHED, distances};
pub use trace::{Moment, Progress, Trace};

use super::{Cell, Course, Direction};

pub type Route = Vec<Direction>;

/// Hears each thing that a search does. `()` hears nothing and costs nothing.
pub trait Observer {
    /// The search found `cell` next to the one that it entered last, and will come to it later.
    fn queue(&mut self, _cell: Cell) {}
    fn enter(&mut self, _cell: Cell) {}
    /// `cell` was a dead end, and the search returned from it.
    fn backtrack(&mut self, _cell: Cell) {}
}

impl Observer for () {}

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

    pub fn find_observed(self, course: &Course, observer: &mut impl Observer) -> Option<Route> {
        match self {
            Self::Robot => robot::find(course, observer),
            Self::Bfs => Flood::new(&course.maze).route(course.start, observer, Flow::to_goal(course)),
            Self::Astar => astar::find(course, observer),
        }
    }
}
