//! How one screen names the next, without knowing anything of it.

use std::sync::Arc;

use super::searches::Searches;
use crate::modes::{AnyPlaythrough, Mode};
use crate::session::{Game, Recorder, SolvedLevel};

pub(super) enum Destination {
    Menu(MenuKind),
    Form(FormKind),
    /// With no mode, the first whose campaign is unfinished.
    LevelList(ListPurpose, Option<Mode>),
    Records,
    Rules(Mode),
    About(Mode),
    Play(Box<Game>, Box<Recorder>),
    Playback(PlaybackKind, Arc<SolvedLevel>, AnyPlaythrough),
    Searches(Box<Searches>),
}

#[derive(Clone)]
pub enum MenuKind {
    Title,
    Mode(Mode),
    Generate(Mode),
    Daily,
    Settings,
    Unwinnable(Arc<SolvedLevel>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FormKind {
    RobotMazes,
    Custom(Mode),
    Path { mode: Mode, watch: bool },
    Code,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListPurpose {
    Campaign,
    Load,
    Watch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlaybackKind {
    Replay,
    Review,
    Solution { from: usize, proven: bool },
}
