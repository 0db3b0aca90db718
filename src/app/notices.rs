//! Warnings from the store.

use std::time::Duration;

use super::clock::Clock;

/// Keys typed this soon after a notice appears were not meant to dismiss it.
const LEAST_TIME_SHOWN: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Notices {
    all: Vec<String>,
    dismissed: usize,
    last_added: Duration,
}

impl Notices {
    /// Since the program began. They are printed when it ends.
    pub fn all(&self) -> &[String] {
        &self.all
    }

    pub fn on_screen(&self) -> &[String] {
        &self.all[self.dismissed..]
    }

    pub(super) fn add(&mut self, notices: Vec<String>, clock: Clock) {
        if !notices.is_empty() {
            self.all.extend(notices);
            self.last_added = clock.elapsed;
        }
    }

    pub(super) fn dismiss(&mut self, clock: Clock) {
        if clock.elapsed >= self.last_added + LEAST_TIME_SHOWN {
            self.dismissed = self.all.len();
        }
    }
}
