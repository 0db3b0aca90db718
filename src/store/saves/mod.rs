//! Games in progress. Each is one file, to which every change is added as a line.

mod folder;
mod journal;
mod list;
mod saved_game;
mod version_1;

pub(super) use folder::SaveFolder;
pub use list::{SaveChange, SavedGames};
pub use saved_game::{Progress, Revision, SaveHeader, SavedGame, SavedRun};
