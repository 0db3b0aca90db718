//! Standard output and error, for the commands that work line by line.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crate::formats::printable;
use crate::ui::{self, DisplayOptions};
use serde::Serialize;

/// Whether the level was solved or won, for a command that has such an answer.
pub type Answer = Result<bool, Failure>;

/// Why a command stopped early.
pub enum Failure {
    Said(String),
    /// Its messages have been printed as it went.
    AlreadySaid,
    ClosedPipe,
}

impl Failure {
    pub fn because(cause: impl Display) -> Self {
        Self::Said(cause.to_string())
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::because(error)
    }
}

#[derive(Clone, Copy)]
pub struct Console {
    pub display: DisplayOptions,
}

impl Console {
    pub fn has_colour(self) -> bool {
        io::stdout().is_terminal() && !self.display.no_colour
    }

    pub fn print(self, text: impl Display) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        let written = out.write_all(self.encoded(text.to_string()).as_bytes()).and_then(|()| out.flush());
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::because(format!("cannot write to standard output: {error}")),
        })
    }

    /// On one line.
    pub fn print_json(self, object: &impl Serialize) -> Result<(), Failure> {
        self.print(serde_json::to_string(object)? + "\n")
    }

    /// Whatever the message quotes stays text.
    pub fn complain(self, message: impl Display) {
        let text: String = message.to_string().lines().map(|line| printable(line) + "\n").collect();
        // With standard error gone there is nobody left to tell.
        _ = io::stderr().write_all(self.encoded(text).as_bytes());
    }

    fn encoded(self, text: String) -> String {
        if self.display.ascii { text.chars().map(ui::to_ascii).collect() } else { text }
    }
}
