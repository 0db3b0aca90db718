//! Grids, directions, dice, carving and route finders. Nothing here knows a game.

pub(super) mod carve;
mod carving;
mod dice;
mod grid;
mod passages;
mod rooms;
pub mod route;

pub use carve::{WallFate, carve, spare_passages};
pub use carving::{Carver, Carving};
pub use dice::Dice;
pub use grid::{Cell, Direction, Grid, MAX_CELLS, MAX_SIDE, Spot, set_bits};
pub use passages::{Course, Maze};
pub use rooms::{RoomPart, Rooms};
