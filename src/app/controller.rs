//! What every screen does.

use std::time::Duration;

use super::context::Context;
use super::keys::{Action, Binding};
use super::navigation::Next;
use crate::modes::Mode;

pub(super) trait Controller {
    /// The game that this screen belongs to, which gives it its colours and its help.
    fn mode(&self) -> Option<Mode>;

    /// The keys that work now.
    fn bindings(&self) -> Vec<Binding>;

    /// Help, back and quit never arrive here, because they are the same on every screen.
    fn act(&mut self, action: Action, context: &mut Context) -> Next;

    /// Called once, when the screen is first shown.
    fn begin(&mut self, _: &mut Context) {}

    /// Takes in what other threads have finished, and moves animations on.
    fn tick(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }

    /// How soon the screen changes by itself. `None` means not until a key or a task.
    fn next_frame(&self, _: &Context) -> Option<Duration> {
        None
    }
}
