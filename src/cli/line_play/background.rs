//! Work that goes on while the main thread waits for a line, such as making the next levels.

use std::thread::JoinHandle;

use crate::game::Cancel;

/// The work is stopped when this is dropped.
pub(super) struct InBackground(Cancel, Option<JoinHandle<()>>);

impl InBackground {
    pub fn start(work: impl FnOnce(&Cancel) + Send + 'static) -> Self {
        let cancel = Cancel::default();
        let its_cancel = cancel.clone();
        Self(cancel, Some(std::thread::spawn(move || work(&its_cancel))))
    }
}

impl Drop for InBackground {
    fn drop(&mut self) {
        self.0.request();
        _ = self.1.take().map(JoinHandle::join);
    }
}
