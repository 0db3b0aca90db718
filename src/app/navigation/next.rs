//! Where a screen sends the player.

use std::path::PathBuf;
use std::sync::Arc;

use super::destination::{Destination, FormKind};
use super::loading::ScreenRequest;
use crate::app::input::keys::Action;
use crate::app::input::typed_name::BadName;
use crate::modes::{AnyPlaythrough, Draft};
use crate::session::SolvedLevel;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Placement {
    /// Esc returns to the present screen.
    Above,
    Instead,
}

pub(crate) enum Next {
    Stay,
    Back,
    /// Leave the menu of actions, and do one on the screen below.
    BackAndDo(Action),
    ShowActions,
    /// With the reason to ask before a file is replaced.
    AskToReplace(String),
    /// Leave this screen, if the one below accepts what it submits.
    Submit(Submission),
    Quit,
    Show(Destination, Placement),
    /// Like `Show`, for a screen that takes work to make.
    Open(ScreenRequest, Placement),
    /// Leave a viewer, and play on from this turn: in the game that opened the viewer, or else in a new one.
    PlayFrom(Arc<SolvedLevel>, AnyPlaythrough, usize),
}

impl Next {
    pub fn show(destination: Destination) -> Self {
        Self::Show(destination, Placement::Above)
    }

    pub fn open(request: ScreenRequest) -> Self {
        Self::Open(request, Placement::Above)
    }
}

/// What a screen hands to the one that opened it.
pub(crate) enum Submission {
    Answers(FormKind, Vec<String>),
    Draft(Box<Draft>),
    /// The pack to move a level to, or none to move it out of its own.
    Pack(Option<PathBuf>),
}

/// Why a form's answers were not accepted.
pub(crate) struct BadAnswer {
    pub field: usize,
    pub reason: String,
}

impl From<BadName> for BadAnswer {
    fn from(bad_name: BadName) -> Self {
        Self { field: 0, reason: bad_name.to_string() }
    }
}
