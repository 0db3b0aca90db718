//! The one viewer, for replays, reviews, solutions and searches.

mod game_playback;
mod playhead;
mod screen;

pub use game_playback::GamePlayback;
pub use playhead::Playhead;
pub use screen::{Playback, Viewer};
