//! The short animation of a move.

use std::time::Duration;

use crate::modes::{AnimationLength, AnyPlaythrough};
use crate::tui::context::{Clock, Context};

/// The game has already moved on when this starts, so it delays no key. The next move replaces it.
#[derive(Clone, Copy)]
pub struct MoveAnimation {
    since: Duration,
    length: Duration,
}

impl MoveAnimation {
    /// Of the move that led to `turn`, if that move has anything to show.
    pub fn start(playthrough: &AnyPlaythrough, turn: usize, clock: Clock) -> Option<Self> {
        let millis = match playthrough.animation_length(turn) {
            _ if playthrough.standing(turn).is_over() => 900,
            Some(AnimationLength::Long) => 550,
            Some(AnimationLength::Short) => 300,
            None => return None,
        };
        Some(Self { since: clock.elapsed, length: Duration::from_millis(millis) })
    }

    /// From 0 up to 1, while it lasts.
    pub fn progress(self, context: &Context) -> Option<f64> {
        let settings = context.settings();
        let elapsed = context.clock.elapsed - self.since;
        let progress = elapsed.div_duration_f64(self.length) * settings.animation_speed.factor();
        (progress < 1.0 && !settings.reduced_motion).then_some(progress)
    }
}
