//! A level on screen: close up and scrolling, or whole in an overview.
//!
//! Start at [`BoardView`]. It pairs a [`Scene`], which holds what every game shows, with a [`Board`], which
//! each of the `games` implements to draw its own cells.

mod cell_layout;
pub mod games;
pub mod layout;
mod legend;
mod mode_board;
mod move_animation;
mod numbers;
mod overview;
mod scene;
mod shade;
mod signpost;
mod sparks;
mod view;

pub use cell_layout::{BORDER, CellLayout, CellSize};
pub use legend::LegendEntry;
pub use mode_board::{Board, Landmark, Target};
pub use move_animation::MoveAnimation;
pub use overview::{carving, dots_in};
pub use scene::{Hint, Scene};
pub use shade::{ByShade, Shade};
pub use sparks::Sparks;
pub use view::BoardView;
