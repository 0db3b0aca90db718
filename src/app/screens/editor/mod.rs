//! The level editor.

mod appraiser;
mod details;
mod file_name;
mod harder;
mod history;
mod saving;
mod screen;

pub use appraiser::Appraiser;
pub use harder::HarderMenu;
pub use screen::Editor;
