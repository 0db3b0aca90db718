//! Work on another thread.

use std::sync::mpsc;

use crate::game::Cancel;

/// The answer to some work, once it is there. Dropping it cancels the work, so a stale answer cannot arrive.
pub struct Task<T> {
    answer: mpsc::Receiver<T>,
    /// If the work is asked to stop, its answer still comes, which tells that the thread is free again.
    pub cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    /// With what the other thread must run.
    pub(super) fn new(work: impl FnOnce(&Cancel) -> T + Send + 'static) -> (Self, Box<dyn FnOnce() + Send>) {
        let (sender, answer) = mpsc::channel();
        let cancel = Cancel::default();
        // Sending fails only if the task was dropped, and then nobody wants the answer.
        (Self { answer, cancel: cancel.clone() }, Box::new(move || _ = sender.send(work(&cancel))))
    }

    pub fn poll(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }

    /// Empties `slot` if its answer has come.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.poll()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.request();
    }
}
