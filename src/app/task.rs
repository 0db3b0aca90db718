//! Work on another thread.

use std::sync::mpsc;

use crate::game::Cancel;

/// The answer to some work, once it is there. Dropping it cancels the work, so a stale answer cannot arrive.
pub struct Task<T> {
    answer: mpsc::Receiver<T>,
    cancel: Cancel,
}

impl<T> Task<T> {
    /// The task, where to send its answer, and the signal to give up.
    pub(super) fn new() -> (Self, mpsc::Sender<T>, Cancel) {
        let ((sender, answer), cancel) = (mpsc::channel(), Cancel::default());
        (Self { answer, cancel: cancel.clone() }, sender, cancel)
    }

    pub(super) fn take(&mut self) -> Option<T> {
        self.answer.try_recv().ok()
    }

    /// Empties `slot` if its answer has come.
    pub(super) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_mut()?.take()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.request();
    }
}
