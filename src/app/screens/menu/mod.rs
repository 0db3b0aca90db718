//! A list of entries to choose from.

mod entries;
mod entry;
mod screen;
mod settings;

pub use entry::Entry;
pub use screen::{Menu, title_progress};
