//! The level editor.

mod appraiser;
mod bindings;
mod details;
mod file_name;
mod history;
mod saving;
mod screen;
mod tuner;

pub use appraiser::Appraiser;
pub use screen::{Editor, Sweep};
pub use tuner::Tuner;
