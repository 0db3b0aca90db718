//! What the mouse does, and what it does it to.

use jiff::civil::Date;

use super::keys::Action;
use crate::maze::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    /// Moving with the button held.
    Drag,
    RightClick,
    RightDrag,
    /// Moving with no button held.
    Hover,
    /// North or south.
    Wheel(Direction),
}

/// What is under the pointer. Drawing a frame says where each of these is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseTarget {
    Nothing,
    /// An item of the key bar.
    Action(Action),
    /// Of a menu, a list or a form.
    Row(usize),
    /// A button beside a number in a form, with its row and what it adds.
    Stepper(usize, i32),
    Tab(usize),
    Cell(Cell),
    /// Of the calendar.
    Day(Date),
    /// A place on the viewer's timeline.
    Moment(usize),
}
