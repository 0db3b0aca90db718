//! What goes on whichever screen is showing: writing to the disk, and making the ladder's next levels.

use std::time::Duration;

use super::context::Context;
use super::task::Task;
use crate::game::Rung;
use crate::modes::Mode;
use crate::session::ladder;

/// How long after a write has failed it is tried again, if no new change comes first.
const RETRY_PAUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Background {
    /// One at a time, so that changes which come faster than the disk can take them share a write.
    writing: Option<Task<bool>>,
    retry_at: Duration,
    /// The game and the rung that levels are being made round.
    stocking: Option<((Mode, Rung), Task<()>)>,
}

impl Background {
    /// `ladder` is the game whose ladder the player is at, if any.
    pub fn tick(&mut self, ladder: Option<Mode>, context: &mut Context) {
        let store = context.player.store.clone();
        if Task::finish(&mut self.writing).is_some() {
            self.retry_at = context.clock.elapsed + RETRY_PAUSE;
        }
        if self.writing.is_none()
            && (store.has_new_changes() || self.next_retry(context) == Some(Duration::ZERO))
        {
            let store = store.clone();
            self.writing = Some(context.spawn(move |_| store.write()));
        }
        let place = ladder.map(|mode| (mode, context.records().ladder(mode).rung()));
        self.stocking.take_if(|(old_place, _)| Some(*old_place) != place);
        if let (Some((mode, rung)), None) = (place, &self.stocking) {
            let seed = context.player.seed_for_the_stock();
            let task = context.spawn(move |cancel| ladder::make_ahead(mode, &store, seed, cancel));
            self.stocking = Some(((mode, rung), task));
        }
    }

    /// How soon a failed write is tried again.
    pub fn next_retry(&self, context: &Context) -> Option<Duration> {
        let is_waiting = self.writing.is_none() && context.player.store.is_behind();
        is_waiting.then(|| self.retry_at.saturating_sub(context.clock.elapsed))
    }
}
