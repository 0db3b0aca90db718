//! How one screen names the next, without knowing anything of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::viewing::{CarvedDemo, Searches};
use crate::modes::{AnyPlaythrough, HarderDraft, LevelKind, Mode};
use crate::session::{Game, Origin, Recorder, SolvedLevel};
use crate::store::{EditedFile, EditorOpening, Pack};

pub(crate) enum Destination {
    Menu(MenuKind),
    Form(FormKind),
    /// With the text that each field starts with. Its answers go to the screen below it.
    FilledForm(FormKind, Vec<String>),
    LevelList(ListPurpose, Option<LevelGroup>),
    Editor(Box<EditorOpening>),
    Harder(Vec<HarderDraft>),
    Records,
    Rules(Mode),
    About(Mode),
    Play(Box<Game>, Box<Recorder>),
    Playback(PlaybackKind, Arc<SolvedLevel>, AnyPlaythrough),
    Searches(Box<Searches>),
    /// One of the last two, as part of a demo.
    Demo(Box<Destination>, Box<CarvedDemo>),
}

impl Destination {
    pub fn new_game(solved: Arc<SolvedLevel>, origin: Option<Origin>) -> Self {
        Self::Play(Box::new(Game::new(solved)), Box::new(Recorder::new(origin)))
    }
}

#[derive(Clone)]
pub enum MenuKind {
    Title,
    Mode(Mode),
    Generate(Mode),
    PlainMaze,
    Daily,
    Settings,
    /// With the origin that the game would have.
    Unwinnable(Arc<SolvedLevel>, Option<Origin>),
    Ending(Arc<Ending>),
    /// With a new file, if one was named.
    Editor(Option<EditedFile>),
}

/// The end of a chapter or a pack.
pub struct Ending {
    pub pack: Pack,
    /// Its game, and its place among that game's chapters.
    pub chapter: Option<(Mode, usize)>,
}

impl Ending {
    pub(crate) fn of_chapter(mode: Mode, chapter: usize) -> Self {
        Self { pack: Pack::chapter(mode, chapter), chapter: Some((mode, chapter)) }
    }
}

/// Which levels a list holds.
#[derive(Clone, PartialEq, Eq)]
pub enum LevelGroup {
    Game(Mode),
    /// The folders in the maps folders.
    Packs,
    Folder(PathBuf),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FormKind {
    RobotMazes,
    Custom(LevelKind),
    Path { mode: Mode, watch: bool },
    Code,
    Details(Mode),
    SaveAs(Mode),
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
