//! The thread that does the store's chores, so that no key waits for a disk.

use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use super::Event;
use crate::app::Message;
use crate::store::{Chore, Store};

/// Dropping it waits until every chore is done, even in a panic.
pub(super) struct Keeper(Option<(Sender<Chore>, JoinHandle<()>)>);

impl Keeper {
    pub fn start(mut store: Store, events: Sender<Event>) -> Self {
        let report = move |store: &mut Store, was_asked: bool| {
            let notices = store.take_notices();
            if was_asked || !notices.is_empty() {
                _ = events.send(Event::App(Message::Notices(notices)));
            }
        };
        report(&mut store, false);
        let (sender, chores) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            while let Ok(first) = chores.recv() {
                let batch: Vec<Chore> = std::iter::once(first).chain(chores.try_iter()).collect();
                let was_asked = batch.iter().any(|chore| matches!(chore, Chore::Read(_)));
                store.perform(batch);
                report(&mut store, was_asked);
            }
        });
        Self(Some((sender, thread)))
    }

    pub fn give(&self, chore: Chore) {
        if let Some((sender, _)) = &self.0 {
            _ = sender.send(chore);
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
