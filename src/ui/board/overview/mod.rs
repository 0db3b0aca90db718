//! The whole of a maze at once, however large it is.
//!
//! The maze is read as `tiles` of wall and floor. `dot_layout` scales those up or down to the dots that fit
//! on the screen, `picture` works out what each dot shows, and `paint` turns dots into characters.

pub mod carving;
mod dot_layout;
mod draw;
mod paint;
mod picture;
mod tiles;

pub use dot_layout::dots_in;
pub(super) use draw::{draw, legend};
pub(super) use paint::shade_look;
