//! Where a screen sends the player.

use std::sync::Arc;

use super::destination::{Destination, FormKind};
use super::keys::Action;
use super::opening::Opening;
use crate::modes::{AnyPlaythrough, Draft};
use crate::session::SolvedLevel;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    /// Esc returns to the present screen.
    Above,
    Instead,
}

pub(super) enum Next {
    Stay,
    Back,
    /// Leave the menu of actions, and do one on the screen below.
    BackAndDo(Action),
    ShowActions,
    /// With the reason to ask before a file is replaced.
    AskToReplace(String),
    /// Leave this screen, if the one below accepts its reply.
    Reply(Reply),
    Quit,
    Show(Destination, Placement),
    /// Like `Show`, for a screen that takes work to make.
    Open(Opening, Placement),
    /// Leave a viewer, and play on from this turn: in the game that opened the viewer, or else in a new one.
    PlayFrom(Arc<SolvedLevel>, AnyPlaythrough, usize),
}

impl Next {
    pub fn show(destination: Destination) -> Self {
        Self::Show(destination, Placement::Above)
    }

    pub fn open(opening: Opening) -> Self {
        Self::Open(opening, Placement::Above)
    }
}

pub(super) enum Reply {
    Answers(FormKind, Vec<String>),
    Draft(Box<Draft>),
}

/// Why a form's answers were not accepted.
pub(super) struct BadAnswer {
    pub field: usize,
    pub reason: String,
}
