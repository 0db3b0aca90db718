//! The one viewer, for replays, reviews, solutions and searches. Start at `screen`.

mod carving;
mod playback;
mod playhead;
mod reasoning;
mod screen;
mod search;
mod show;

pub use playback::PlaybackKind;
pub use screen::{Demo, Viewer};
