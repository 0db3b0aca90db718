//! A level on screen: close up and scrolling, or whole in an overview.

mod landmark;
mod lattice;
mod mode_board;
mod overview;
mod scene;
mod sparks;
mod view;

pub use landmark::Landmark;
pub use lattice::{Lattice, Pitch};
pub use mode_board::Board;
pub use overview::dots_in;
pub use scene::{Scene, Shade};
pub use sparks::Sparks;
pub use view::BoardView;
