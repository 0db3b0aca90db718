//! What every screen does, and the moves through a list that most of them share.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::input::keys::{Action, Binding, Key};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::navigation::next::{BadAnswer, Next, Submission};
use crate::maze::Direction::{self, North, South, West};
use crate::modes::Mode;

/// Why an action should not happen by a slip.
pub(crate) struct Caution {
    /// What follows "Press O again".
    pub gain: &'static str,
    pub cost: String,
}

pub(crate) trait Controller {
    /// The game that this screen belongs to, which gives it its colours and its help.
    fn mode(&self) -> Option<Mode>;

    /// Whether the player may soon want a level of its game's ladder.
    fn is_at_the_ladder(&self) -> bool {
        false
    }

    /// The actions that work now.
    fn bindings(&self) -> Vec<Binding>;

    /// Help, back and quit never arrive here, because they are the same on every screen.
    fn act(&mut self, action: Action, context: &mut Context) -> Next;

    /// The key of an action that has one must be pressed twice.
    fn caution(&self, _: Action, _: &Context) -> Option<Caution> {
        None
    }

    /// Whether letters are text here, and not actions.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether whatever is pasted here is opened, as a code or a path.
    fn takes_a_pasted_code(&self) -> bool {
        false
    }

    /// Takes a key that is no action here.
    fn type_key(&mut self, _: Key) {}

    /// Takes a click, a drag or the wheel. `None` if that changes nothing.
    fn point(&mut self, _: Gesture, _: MouseTarget, _: &mut Context) -> Option<Next> {
        None
    }

    /// Whether the screen looks different while the pointer rests on something.
    fn responds_to_hover(&self, _: MouseTarget, _: &Context) -> bool {
        false
    }

    /// Called once, when the screen is first shown.
    fn begin(&mut self, _: &mut Context) {}

    /// Called once, when the player leaves the screen. It is not called on quitting.
    fn end(&mut self, _: &mut Context) {}

    /// Called when the screen above it has closed.
    fn come_back(&mut self, _: &mut Context) {}

    /// Takes what a screen that it opened has to say.
    fn take_submission(&mut self, _: Submission, _: &mut Context) -> Result<(), BadAnswer> {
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

/// The rows that Page Up and Page Down move by.
const LEAP: usize = 10;

/// Where the cursor of a list goes. It wraps round at a step, but not at a leap.
pub(super) fn moved_cursor(cursor: usize, len: usize, action: Action) -> usize {
    let last = len.saturating_sub(1);
    match action {
        Action::Go(North) => cursor.checked_sub(1).unwrap_or(last),
        Action::Go(South) if cursor < last => cursor + 1,
        Action::Go(South) | Action::First => 0,
        Action::Last => last,
        Action::LeapForward => last.min(cursor + LEAP),
        Action::LeapBack => cursor.saturating_sub(LEAP),
        _ => cursor,
    }
}

/// The option after `current`, or the one before it if the direction is west.
pub(super) fn cycled<T: Clone + PartialEq>(options: &[T], current: &T, direction: Direction) -> T {
    let index = options.iter().position(|option| option == current).unwrap_or_default();
    let shift = if direction == West { options.len() - 1 } else { 1 };
    options[(index + shift) % options.len()].clone()
}

/// Where the wheel takes the cursor of a list. `None` at either end, and for any other gesture.
pub(super) fn scrolled_cursor(cursor: usize, len: usize, gesture: Gesture) -> Option<usize> {
    match gesture {
        Gesture::Wheel(North) => cursor.checked_sub(1),
        Gesture::Wheel(South) => Some(cursor + 1).filter(|&below| below < len),
        _ => None,
    }
}
