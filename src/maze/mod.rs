//! Grids, directions, dice, carving and route finders. Nothing here knows a game.

mod carve;
mod carving;
mod course;
mod dice;
mod direction;
mod grid;
mod passages;
mod rooms;
pub mod route;

pub use carve::{Fate, carve, spare_passages};
pub use carving::{Carver, Carving};
pub use course::Course;
pub use dice::Dice;
pub use direction::Direction;
pub use grid::{Cell, Grid, MAX_CELLS, MAX_SIDE, Spot};
pub use passages::Maze;
pub use rooms::{RoomPart, Rooms};
