//! The thread that serves the store's requests, so that no move waits for a disk.

use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use super::storage::{Store, StoreRequest};

/// Dropping it waits until every request is served, even in a panic.
pub struct StoreThread(Option<(Sender<StoreRequest>, JoinHandle<()>)>);

impl StoreThread {
    /// `report` is called when there are notices for the player, and when a read has been answered.
    pub fn start(mut store: Store, report: impl Fn(Vec<String>) + Send + 'static) -> Self {
        let (sender, requests) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            while let Ok(first) = requests.recv() {
                let batch: Vec<StoreRequest> = std::iter::once(first).chain(requests.try_iter()).collect();
                let has_read = batch.iter().any(|request| matches!(request, StoreRequest::Read(_)));
                store.serve(batch);
                let notices = store.take_notices();
                if has_read || !notices.is_empty() {
                    report(notices);
                }
            }
        });
        Self(Some((sender, thread)))
    }

    pub fn send(&self, request: StoreRequest) {
        if let Some((sender, _)) = &self.0 {
            // It fails only if the thread has panicked, and the panic has said why.
            _ = sender.send(request);
        }
    }
}

impl Drop for StoreThread {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
