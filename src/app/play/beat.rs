//! The short animation of a move.

use std::time::Duration;

use crate::app::Clock;
use crate::modes::{AnyPlaythrough, Spectacle};
use crate::store::Settings;

/// The model has already moved on when a beat starts, so it can delay no key. The next move replaces it.
#[derive(Clone, Copy)]
pub struct Beat {
    since: Duration,
    length: Duration,
}

impl Beat {
    /// The beat of the move that led to `turn`, if that move has anything to show.
    pub(in crate::app) fn of(line: &AnyPlaythrough, turn: usize, clock: Clock) -> Option<Self> {
        let millis = match line.spectacle(turn) {
            _ if line.standing(turn).is_over() => 900,
            Some(Spectacle::Striking) => 550,
            Some(Spectacle::Slight) => 300,
            None => return None,
        };
        Some(Self { since: clock.elapsed, length: Duration::from_millis(millis) })
    }

    /// From 0 up to 1, while it lasts.
    pub fn progress(self, settings: Settings, clock: Clock) -> Option<f64> {
        let progress =
            (clock.elapsed - self.since).div_duration_f64(self.length) * settings.animation_speed.factor();
        (progress < 1.0 && !settings.reduced_motion).then_some(progress)
    }
}
