//! How one screen names the next, without knowing anything of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::viewing::{CarvedDemo, Searches};
use crate::modes::{AnyPlaythrough, Draft, Level, LevelKind, Mode, Wish};
use crate::session::{Game, Origin, Recorder, SolvedLevel};
use crate::store::{EditedFile, EditorOpening, Pack};

pub(crate) enum Destination {
    Menu(MenuKind),
    Form(FormKind),
    /// With the text that each field starts with. Its answers go to the screen below it.
    FilledForm(FormKind, Vec<String>),
    LevelList(ListPurpose, LevelGroup),
    /// Never empty.
    Share(Vec<Shareable>),
    /// Make a level.
    Shelf,
    Editor(Box<EditorOpening>),
    Tuner(Wish, Box<Draft>),
    /// What the editor has to say of a level of this game.
    Remarks(Mode, Vec<String>),
    Records,
    Rules(Mode),
    About(Mode),
    /// How to change the keys, in the file with this path.
    KeysFile(String),
    Play(Box<Game>, Box<Recorder>),
    Playback(PlaybackKind, Arc<SolvedLevel>, AnyPlaythrough),
    Searches(Box<Searches>),
    /// One of the last two, as part of a demo.
    Demo(Box<Destination>, Box<CarvedDemo>),
    /// A viewer that starts still.
    Paused(Box<Destination>),
}

impl Destination {
    pub fn new_game(solved: Arc<SolvedLevel>, origin: Option<Origin>) -> Self {
        Self::Play(Box::new(Game::new(solved)), Box::new(Recorder::new(origin)))
    }
}

#[derive(Clone)]
pub enum MenuKind {
    Title,
    More,
    Mode(Mode),
    Generate(Mode),
    PlainMaze,
    Daily,
    Settings,
    /// With the origin that the game would have.
    Unwinnable(Arc<SolvedLevel>, Option<Origin>),
    Ending(Arc<Ending>),
    /// Which game a new file is for.
    NewFile(EditedFile),
    /// Its answer goes to the screen below it.
    ChoosePack(Arc<PackChoice>),
}

/// Where a level may be moved to.
pub struct PackChoice {
    pub title: String,
    /// `None` if it has not been read yet.
    pub level: Option<Level>,
    /// Never empty. `None` stands for out of its pack.
    pub packs: Vec<Option<PathBuf>>,
}

/// The end of a chapter or a pack.
pub struct Ending {
    pub pack: Pack,
    /// The game of its last level.
    pub mode: Mode,
    /// Its place among that game's chapters.
    pub chapter: Option<usize>,
}

impl Ending {
    pub(crate) fn of_chapter(mode: Mode, chapter: usize) -> Self {
        Self { pack: Pack::chapter(mode, chapter), mode, chapter: Some(chapter) }
    }
}

/// Some text for the player to send to someone.
pub struct Shareable {
    /// Such as "level code".
    pub name: &'static str,
    pub text: String,
    /// The name that is suggested for a file of it, without the extension.
    pub file_stem: String,
}

/// Which levels a list holds.
#[derive(Clone, PartialEq, Eq)]
pub enum LevelGroup {
    Game(Mode),
    /// The packs in the maps folders.
    Packs,
    /// A folder or a pack file.
    Pack(PathBuf),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FormKind {
    RobotMazes,
    Custom(LevelKind),
    Path {
        mode: Mode,
        watch: bool,
    },
    Code,
    Details(Mode),
    SaveAs(Mode),
    WriteCode,
    NewPack,
    Rename,
    /// What the form for a code or a path becomes when a pack is pasted into it.
    PastedPack,
}

impl FormKind {
    pub(crate) fn asks_for_a_name(self) -> bool {
        matches!(self, Self::NewPack | Self::Rename | Self::PastedPack)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListPurpose {
    /// A campaign or a pack, to be played through.
    Play,
    Load,
    Watch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlaybackKind {
    Replay,
    Review,
    Solution { from: usize, proven: bool },
}
