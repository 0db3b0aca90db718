//! The changes that would make a dragon maze harder, to take or leave.

use crate::app::context::Context;
use crate::app::input::keys::{self, Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::navigation::next::{Next, Submission};
use crate::app::screens::controller::{Controller, moved_cursor, scrolled_cursor};
use crate::modes::{HarderDraft, Mode};

pub struct HarderMenu {
    /// Never empty.
    pub offers: Vec<HarderDraft>,
    pub cursor: usize,
}

impl HarderMenu {
    fn take(&self) -> Next {
        Next::Submit(Submission::Draft(Box::new(self.offers[self.cursor].draft.clone())))
    }
}

impl Controller for HarderMenu {
    fn mode(&self) -> Option<Mode> {
        Some(Mode::Dragon)
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![keys::UP_DOWN.to("look"), keys::CHOOSE.to("take it"), keys::BACK.to("leave them"), keys::QUIT]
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
