//! Making the ladder's next levels while a player of `--text` thinks about this one.

use std::thread::JoinHandle;

use crate::game::Cancel;
use crate::modes::Mode;
use crate::session::ladder;
use crate::store::{Folders, Store, StoreRequest};

/// It stops when the stock is full, or when it is dropped.
pub(super) struct StockThread {
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
}

impl StockThread {
    /// It has a store of its own, as another copy of the game would, since the main thread waits for a line.
    pub fn start(mode: Mode, folders: Folders) -> Self {
        let cancel = Cancel::default();
        let its_cancel = cancel.clone();
        let thread = std::thread::spawn(move || {
            let mut store = Store::new(folders);
            for rung in store.rungs_to_stock(mode) {
                let Some(level) = ladder::make_for_stock(mode, rung, rand::random(), &its_cancel) else {
                    return;
                };
                store.serve(vec![StoreRequest::Stock(level)]);
            }
        });
        Self { cancel, thread: Some(thread) }
    }
}

impl Drop for StockThread {
    fn drop(&mut self) {
        self.cancel.request();
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
