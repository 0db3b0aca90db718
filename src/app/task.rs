//! Work on another thread.

use std::sync::mpsc;

use crate::game::Cancel;

/// The answer to some work, once it is there. Dropping it cancels the work, so a stale answer cannot arrive.
pub(crate) struct Task<T> {
    answer: mpsc::Receiver<T>,
    cancel: Cancel,
}

/// The other thread's end of a task.
pub(super) struct AnswerSender<T> {
    sender: mpsc::Sender<T>,
    pub cancel: Cancel,
}

impl<T> Task<T> {
    pub(super) fn new() -> (Self, AnswerSender<T>) {
        let (sender, answer) = mpsc::channel();
        let cancel = Cancel::default();
        (Self { answer, cancel: cancel.clone() }, AnswerSender { sender, cancel })
    }

    /// How many levels a climb has tried for it.
    pub fn tries(&self) -> u64 {
        self.cancel.tries()
    }

    /// Asks the work to stop. Its answer still comes, which tells that the thread is free again.
    pub fn cancel(&self) {
        self.cancel.request();
    }

    pub fn poll(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }

    /// For another thread to call. `None` if the work will never be done.
    pub fn wait(self) -> Option<T> {
        self.answer.recv().ok()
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

impl<T> AnswerSender<T> {
    pub fn send(&self, answer: T) {
        // It fails only if the task was dropped, and then nobody wants the answer.
        _ = self.sender.send(answer);
    }
}
