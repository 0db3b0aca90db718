//! The whole of a maze at once, however large it is.
//!
//! `dot_layout` scales the maze's tiles up or down to the dots that fit on the screen, `picture` works out what each
//! dot shows, and `draw` turns dots into characters.

pub mod carving;
mod dot_layout;
mod draw;
mod picture;

pub(super) use draw::{draw, legend, shade_look};
