//! The Descent: twelve floors of ladder levels, on which going back costs thread.
//!
//! `rules` knows no store, screen or clock. `keeping` opens and saves a descent, and `words` tells of one.

mod keeping;
mod levels;
mod rules;
pub mod words;

pub use keeping::{Briefing, DescentChoice, KeptDescent, best_hoard, highest_open_tier};
pub use levels::Levels;
pub use rules::{Deed, Denied, Descent, Event, Gain};
