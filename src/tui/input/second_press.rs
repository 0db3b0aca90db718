//! Asking for a second press, which a held key must not give.
//!
//! A terminal reports a held key as one press, a pause, and then many presses close together. So a second press
//! counts only once a moment has passed with no third.

use std::time::Duration;

use super::keys::Action;

/// A held key repeats faster than this, and a finger seldom does.
pub(crate) const REPEAT_GAP: Duration = Duration::from_millis(130);

pub(crate) struct SecondPress {
    pub action: Action,
    /// What the player is told meanwhile.
    pub prompt: String,
    stage: Stage,
}

/// The times are those of the latest press.
#[derive(Clone, Copy)]
enum Stage {
    Asked,
    Pressed(Duration),
    Held(Duration),
}

impl SecondPress {
    pub fn ask(action: Action, prompt: String) -> Self {
        Self { action, prompt, stage: Stage::Asked }
    }

    pub fn press(&mut self, now: Duration) {
        self.stage = match self.stage {
            Stage::Pressed(last) | Stage::Held(last) if now - last < REPEAT_GAP => Stage::Held(now),
            _ => Stage::Pressed(now),
        };
    }

    /// Whether it was pressed again and, so far, not held.
    pub fn is_given(&self) -> bool {
        matches!(self.stage, Stage::Pressed(_))
    }

    /// How long until it counts, if it has been given.
    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        let Stage::Pressed(at) = self.stage else { return None };
        Some((at + REPEAT_GAP).saturating_sub(now))
    }
}
