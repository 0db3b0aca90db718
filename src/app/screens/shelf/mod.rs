//! Make a level: new levels, unsaved drawings, and the author's own levels and packs.

mod bindings;
mod rows;
mod screen;
mod sharing;

pub use rows::{Row, Subject};
pub use screen::ShelfScreen;
