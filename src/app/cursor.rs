//! Moving through a list, or through a set of options.

use super::keys::Action;
use super::mouse::Gesture;
use crate::maze::Direction::{self, North, South, West};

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
