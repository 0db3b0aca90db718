//! Route finders. They see only walls, and tell an [`Observer`] what they do.

mod astar;
mod finder;
mod flood;
mod observer;
mod robot;
mod trace;

pub use super::grid::Route;
pub use astar::Estimate;
pub use finder::Finder;
pub use flood::{Flood, Flow, UNREACHED, distances};
pub use observer::Observer;
pub use robot::ROBOTS_ORDER;
pub use trace::{Moment, Progress, Trace};
