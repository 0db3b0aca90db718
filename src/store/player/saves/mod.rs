//! Games in progress. Each is one file, to which every change is added as a line.

mod folder;
mod journal;
mod saved_game;
mod version_1;

pub(crate) use folder::SaveFolder;
pub use saved_game::{
    Progress, Revision, SaveChange, SaveHeader, SavedGame, SavedGames, SavedRun, SavedVerdict,
};
