//! PNG pictures of mazes, which are read rightly or refused.
//!
//! `read` tries each of the main `colours` as the wall. For each, `layout` finds the grids that the edges of the walls
//! suggest, `tracing` samples a grid and checks it against the picture, and `shape` says whether the result is a maze.

mod colours;
mod ink;
mod layout;
mod marks;
mod pixels;
mod read;
mod refusal;
mod shape;
mod tracing;

pub(crate) use read::{SIGNATURE, read};
