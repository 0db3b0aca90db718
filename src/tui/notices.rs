//! Warnings about stored files.

use std::time::Duration;

use super::context::Clock;
use crate::formats::printable;
use crate::store::{Notice, Profile};

/// Keys typed this soon after a notice appears were not meant to dismiss it.
const LEAST_TIME_SHOWN: Duration = Duration::from_secs(3);

/// More than this would fill the screen.
const MOST_REMARKS_ON_KEYS: usize = 10;

#[derive(Default)]
pub struct Notices {
    all: Vec<Notice>,
    dismissed: usize,
    last_added: Duration,
}

impl Notices {
    /// Since the program began. Those that last are printed when it ends.
    pub fn all(&self) -> &[Notice] {
        &self.all
    }

    pub fn on_screen(&self) -> &[Notice] {
        &self.all[self.dismissed..]
    }

    pub(super) fn add(&mut self, notices: Vec<Notice>, clock: Clock) {
        if !notices.is_empty() {
            self.all.extend(notices);
            self.last_added = clock.elapsed;
        }
    }

    /// `remarks` are on what its entries say, and follow those on how they are written.
    pub(super) fn add_for_keys_file(&mut self, profile: &Profile, remarks: Vec<String>, clock: Clock) {
        let path = profile.folders.keys();
        let notice = |remark: &String| Notice {
            text: printable(&format!("{}, {remark}. The other keys apply.", path.display())),
            may_pass: false,
        };
        let remarks = profile.keys.mistakes.iter().chain(&remarks);
        self.add(remarks.take(MOST_REMARKS_ON_KEYS).map(notice).collect(), clock);
    }

    pub(super) fn dismiss(&mut self, clock: Clock) {
        if clock.elapsed >= self.last_added + LEAST_TIME_SHOWN {
            self.dismissed = self.all.len();
        }
    }
}
