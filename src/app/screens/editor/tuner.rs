//! The changes that would make a level harder or easier, to take or leave. They are shown as they are found.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::input::keys::{self, Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::navigation::next::{Next, Submission};
use crate::app::screens::controller::{Controller, moved_cursor, scrolled_cursor};
use crate::app::task::Task;
use crate::modes::{CannotTune, Draft, Mode, Offer, Tuning, Wish};

/// How many tweaks are tried between two reports of progress.
const BATCH: usize = 32;

pub struct Tuner {
    pub wish: Wish,
    draft: Draft,
    /// `None` until the draft has been measured.
    pub tuning: Option<Result<Arc<Tuning>, CannotTune>>,
    pub tried: usize,
    found: Vec<Offer>,
    pub offers: Vec<Offer>,
    pub cursor: usize,
    measuring: Option<Task<Result<Tuning, CannotTune>>>,
    trying: Option<Task<Vec<Offer>>>,
}

impl Tuner {
    pub(in crate::app) fn new(wish: Wish, draft: Draft, context: &mut Context) -> Self {
        let measured = draft.clone();
        Self {
            wish,
            draft,
            tuning: None,
            tried: 0,
            found: Vec::new(),
            offers: Vec::new(),
            cursor: 0,
            measuring: Some(context.spawn(move |cancel| Tuning::new(wish, measured, cancel))),
            trying: None,
        }
    }

    /// With the offer at the cursor, if there is one.
    pub fn draft(&self) -> Draft {
        match (&self.tuning, self.offers.get(self.cursor)) {
            (Some(Ok(tuning)), Some(offer)) => tuning.draft_with(offer),
            _ => self.draft.clone(),
        }
    }

    fn take(&self) -> Next {
        Next::Submit(Submission::Draft(Box::new(self.draft())))
    }
}

impl Controller for Tuner {
    fn mode(&self) -> Option<Mode> {
        Some(self.draft.mode())
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.offers.is_empty() {
            return vec![keys::BACK, keys::QUIT];
        }
        vec![keys::UP_DOWN.to("look"), keys::CHOOSE.to("take it"), keys::BACK.to("leave them"), keys::QUIT]
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(tuning) = Task::finish(&mut self.measuring) {
            self.tuning = Some(tuning.map(Arc::new));
        }
        let Some(Ok(tuning)) = self.tuning.as_ref() else { return Next::Stay };
        let end_of_batch = |start: usize| tuning.tweaks.len().min(start + BATCH);
        if let Some(found) = Task::finish(&mut self.trying) {
            self.tried = end_of_batch(self.tried);
            self.found.extend(found);
            // A player who has begun to look at the offers must not have them changed.
            if self.cursor == 0 {
                self.offers = tuning.shortlist(&self.found);
            }
        }
        let batch = self.tried..end_of_batch(self.tried);
        if self.trying.is_none() && !batch.is_empty() {
            let tuning = tuning.clone();
            self.trying =
                Some(context.spawn(move |cancel| tuning.offers_among(&tuning.tweaks[batch], cancel)));
        }
        Next::Stay
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        if action == Action::Choose {
            return self.take();
        }
        self.cursor = moved_cursor(self.cursor, self.offers.len(), action);
        Next::Stay
    }

    /// A click shows an offer, and a second takes it.
    fn point(&mut self, gesture: Gesture, target: MouseTarget, _: &mut Context) -> Option<Next> {
        self.cursor = match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(index)) if index == self.cursor => return Some(self.take()),
            (Gesture::Click, MouseTarget::Row(index)) => index,
            _ => scrolled_cursor(self.cursor, self.offers.len(), gesture)?,
        };
        Some(Next::Stay)
    }
}
