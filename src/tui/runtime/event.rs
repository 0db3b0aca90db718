//! What other threads tell the loop.

use std::io;

use ratatui::layout::Position;

use crate::tui::app::Input;
use crate::tui::input::Gesture;

pub(super) enum LoopEvent {
    App(Input),
    Mouse(Gesture, Position),
    /// The terminal has been resized, or another program may have written on it.
    Repaint,
    #[cfg(unix)]
    Suspend(Suspension),
    #[cfg(unix)]
    Resume,
    Stop(Stop),
}

#[cfg(unix)]
#[derive(Clone, Copy)]
pub(super) enum Suspension {
    /// Ctrl-Z.
    ByKey,
    BySignal,
}

pub(super) enum Stop {
    Quit,
    #[cfg(unix)]
    Signal(i32),
    Failed(io::Error),
    /// Another thread panicked, and has said why.
    Crashed,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}
