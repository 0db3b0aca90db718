//! A list of entries to choose from.

mod drawings;
mod ending;
mod entries;
mod entry;
mod plain_maze;
mod screen;
mod settings;

pub use entry::Entry;
pub use screen::{Menu, title_progress};
