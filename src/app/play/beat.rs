//! The short animation of a move.

use std::time::Duration;

use crate::app::Clock;
use crate::game::{Event, Line};
use crate::store::Settings;

/// The model has already moved on when a beat starts, so it can delay no key. The next move replaces it.
#[derive(Clone, Copy)]
pub struct Beat {
    since: Duration,
    length: Duration,
}

impl Beat {
    /// The beat of the move that led to `turn`, if that move has anything to show.
    pub(in crate::app) fn of(line: &Line, turn: usize, clock: Clock) -> Option<Self> {
        let events = line.events(turn);
        let foe_steps = events.iter().filter(|event| matches!(event, Event::FoeEntered(_))).count();
        let millis = match foe_steps {
            _ if line.states()[turn].outcome.is_some() => 900,
            _ if events.len() > foe_steps => 550,
            2.. => 300,
            _ => return None,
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
