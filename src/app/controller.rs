//! What every screen does.

use std::time::Duration;

use super::context::Context;
use super::keys::{Action, Binding, Key};
use super::mouse::{Gesture, Pointee};
use super::navigation::{BadAnswer, Next, Reply};
use crate::modes::Mode;

/// Why an action should not happen by a slip.
pub(super) struct Caution {
    /// What follows "Press O again".
    pub gain: &'static str,
    pub cost: String,
}

pub(super) trait Controller {
    /// The game that this screen belongs to, which gives it its colours and its help.
    fn mode(&self) -> Option<Mode>;

    /// The actions that work now.
    fn bindings(&self) -> Vec<Binding>;

    /// Help, back and quit never arrive here, because they are the same on every screen.
    fn act(&mut self, action: Action, context: &mut Context) -> Next;

    /// The key of an action that has one must be pressed twice.
    fn caution(&self, _: Action) -> Option<Caution> {
        None
    }

    /// Whether letters are text here, and not actions.
    fn takes_text(&self) -> bool {
        false
    }

    /// Takes a key that is no action here.
    fn type_key(&mut self, _: Key) {}

    /// Takes a click, a drag or the wheel. `None` if that changes nothing.
    fn point(&mut self, _: Gesture, _: Pointee, _: &mut Context) -> Option<Next> {
        None
    }

    /// Whether the screen looks different while the pointer rests on something.
    fn responds_to_hover(&self, _: Pointee, _: &Context) -> bool {
        false
    }

    /// Called once, when the screen is first shown.
    fn begin(&mut self, _: &mut Context) {}

    /// Called when the screen above it has closed.
    fn come_back(&mut self, _: &mut Context) {}

    /// Takes what a screen that it opened has to say.
    fn take_reply(&mut self, _: Reply, _: &mut Context) -> Result<(), BadAnswer> {
        Ok(())
    }

    /// Takes in what other threads have finished, and moves animations on.
    fn tick(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }

    /// How soon the screen changes by itself. `None` means not until a key or a task.
    fn next_frame(&self, _: &Context) -> Option<Duration> {
        None
    }
}
