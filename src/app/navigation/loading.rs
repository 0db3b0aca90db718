//! Screens that take work to make. Reading and generating happen here, off the main thread. A game solves its own level.

use std::path::PathBuf;
use std::sync::Arc;

use super::destination::{Destination, Ending, LevelGroup, ListPurpose, MenuKind, PlaybackKind};
use super::past_game::{PastGame, PastGameError, Purpose};
use super::shared_data::SharedData;
use super::upcoming::UpcomingLevel;
use super::viewing::{Demo, Searches};
use crate::formats::ReadOptions;
use crate::game::{Cancel, Cores, Rung};
use crate::maze::route::Finder;
use crate::maze::{Dice, Grid};
use crate::modes::{AnyPlaythrough, CustomError, Draft, Level, Mode, coin};
use crate::session::{Origin, Recorder, SolvedLevel, ladder};
use crate::store::{
    CannotEdit, Daily, Drawing, EditorOpening, EditorStart, Folders, LevelFile, LevelSource, LevelText,
    OpenError, SavedGame, StoredFileError, is_pack, open_level, open_replay,
};

#[derive(Clone)]
pub enum ScreenRequest {
    /// A saved game of that level is taken up.
    Play(Level, Option<Origin>),
    /// The same, but from the start whatever is saved.
    NewGame(Level, Option<Origin>),
    Generate(UpcomingLevel),
    /// The level that waits on a game's ladder, or else a new one.
    Ladder(Mode),
    Daily(Daily),
    Continue(Box<SavedGame>),
    /// A file, a folder or a code, to play or else to watch.
    Named {
        name: PathBuf,
        options: ReadOptions,
        watch: bool,
    },
    /// With a route finder, or else perfect play.
    Watch(Level, Option<Finder>),
    Demo(Demo),
    /// One of the last two, which starts still.
    Paused(Box<ScreenRequest>),
    /// One of the robot's own mazes, numbered from 1.
    RobotMaze {
        grid: Grid,
        number: u8,
        seed: u64,
    },
    Replay(Level, AnyPlaythrough),
    NamedReplay(PathBuf),
    Past(PastGame, Purpose),
    File(LevelFile),
    WatchFile(LevelFile),
    /// The next level in a file's list, or else that list's ending. With the file's game.
    AfterFile(LevelFile, Mode),
    Edit(Box<EditorStart>),
    EditFile(PathBuf),
    EditCopy(Level),
    EditCopyOfFile(LevelFile),
    /// A kept drawing, by its name.
    EditDrawing(String),
    /// Play a level from the editor, even one that cannot be won.
    Test(Level),
}

impl ScreenRequest {
    pub(crate) fn of_listed(source: LevelSource) -> Self {
        match source {
            LevelSource::BuiltIn(level) => Self::Play(level.clone(), None),
            LevelSource::File(file) => Self::File(file),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum LoadError {
    #[error(transparent)]
    Named(#[from] OpenError),
    #[error(transparent)]
    Custom(#[from] CustomError),
    #[error(transparent)]
    Save(#[from] StoredFileError),
    #[error(transparent)]
    Past(#[from] PastGameError),
    #[error("{0}")]
    NothingToWatch(String),
    #[error(transparent)]
    Editor(#[from] CannotEdit),
    #[error("Another copy of the game has saved this drawing, changed it or thrown it away.")]
    DrawingGone,
}

/// What a screen is made with.
pub(super) struct ScreenLoader<'a> {
    pub shared: SharedData,
    pub folders: Folders,
    /// The store's answer for a [`ScreenRequest::Ladder`], and the seed for a level if it had none.
    pub next_on_ladder: Option<(Rung, Option<Level>)>,
    pub ladder_seed: u64,
    pub cancel: &'a Cancel,
}

impl ScreenLoader<'_> {
    pub fn open(&self, request: ScreenRequest) -> Result<Destination, LoadError> {
        match request {
            ScreenRequest::Play(level, origin) => self.play(level, origin),
            ScreenRequest::NewGame(level, origin) => Ok(self.new_game(level, origin)),
            ScreenRequest::Generate(upcoming) => {
                self.play(upcoming.make(self.cancel)?, Some(Origin::Recipe(upcoming.recipe)))
            }
            ScreenRequest::Ladder(mode) => self.play(self.ladder_level(mode)?, Some(Origin::Ladder)),
            ScreenRequest::Daily(daily) => {
                let level = daily.level(Cores::All, self.cancel).ok_or(CustomError::Cancelled)?;
                self.play(level, Some(Origin::Daily(daily.day)))
            }
            ScreenRequest::Continue(saved) => self.resume(self.shared.saves.present_state_of(&saved), None),
            ScreenRequest::Named { name, watch, .. } if is_pack(&name) => {
                let purpose = if watch { ListPurpose::Watch } else { ListPurpose::Play };
                Ok(Destination::LevelList(purpose, LevelGroup::Pack(name)))
            }
            ScreenRequest::Named { name, options, watch: false } => {
                self.play(open_level(&name, options)?, LevelFile::named(&name, options).map(Origin::File))
            }
            ScreenRequest::File(file) => self.play(file.open()?, Some(Origin::File(file))),
            ScreenRequest::WatchFile(file) => Ok(search(file.open()?, Finder::Robot, None)),
            ScreenRequest::AfterFile(file, mode) => self.after_file(&file, mode),
            ScreenRequest::Edit(start) => Ok(self.editor(*start)),
            ScreenRequest::EditFile(path) => {
                Ok(self.editor(EditorStart::named(&path, ReadOptions::default())?))
            }
            ScreenRequest::EditCopy(level) => {
                Ok(self.editor(EditorStart::with_no_file(Draft::of(&level).map_err(CannotEdit::from)?)))
            }
            ScreenRequest::EditCopyOfFile(file) => self.open(ScreenRequest::EditCopy(file.open()?)),
            ScreenRequest::EditDrawing(name) => self.resume_drawing(&name),
            ScreenRequest::Test(level) => Ok(self.new_game(level, Some(Origin::Editor))),
            ScreenRequest::Named { name, options, watch: true } => {
                Ok(search(open_level(&name, options)?, Finder::Robot, None))
            }
            ScreenRequest::Watch(level, Some(finder)) => Ok(search(level, finder, None)),
            ScreenRequest::Watch(level, None) => self.solution(level),
            ScreenRequest::Demo(demo) => {
                let (level, carved_demo) = demo.generate(self.cancel)?;
                let solving = self.open(ScreenRequest::Watch(level, demo.finder))?;
                Ok(Destination::Demo(Box::new(solving), Box::new(carved_demo)))
            }
            ScreenRequest::Paused(show) => Ok(Destination::Paused(Box::new(self.open(*show)?))),
            ScreenRequest::RobotMaze { grid, number, seed } => {
                let maze = coin::generate_for_robot(grid, &mut Dice::new(seed));
                Ok(search(Level::new(maze), Finder::Robot, Some(number)))
            }
            ScreenRequest::Replay(level, playthrough) => Ok(self.replay(level, playthrough)),
            ScreenRequest::Past(past_game, purpose) => match past_game.find()? {
                (level, Some(playthrough)) if purpose == Purpose::Watch => {
                    Ok(self.replay(level, playthrough))
                }
                (level, _) => self.play(level, None),
            },
            ScreenRequest::NamedReplay(name) => match open_replay(&name) {
                Ok((level, playthrough)) => Ok(self.replay(level, playthrough)),
                // A maze may be in a JSON file too.
                Err(error) if error.is_not_a_replay() => {
                    self.open(ScreenRequest::Named { name, options: ReadOptions::default(), watch: false })
                }
                Err(error) => Err(error.into()),
            },
        }
    }

    fn ladder_level(&self, mode: Mode) -> Result<Level, CustomError> {
        let (rung, ready) = self.next_on_ladder.clone().ok_or(CustomError::Cancelled)?;
        let make = || ladder::make_level(mode, rung, self.ladder_seed, Cores::All, self.cancel);
        ready.or_else(make).ok_or(CustomError::Cancelled)
    }

    fn recall(&self, level: Level) -> Arc<SolvedLevel> {
        SolvedLevel::recalled(level, &self.shared.saves)
    }

    fn solve(&self, level: Level) -> Arc<SolvedLevel> {
        let mut solved = self.recall(level).solve(self.cancel);
        solved.recall_best_found(&self.shared.records);
        solved
    }

    fn play(&self, level: Level, origin: Option<Origin>) -> Result<Destination, LoadError> {
        match self.shared.saves.of_level(&LevelText::of(&level)) {
            Some(saved) => self.resume(saved, origin),
            None => Ok(self.new_game(level, origin)),
        }
    }

    fn new_game(&self, level: Level, origin: Option<Origin>) -> Destination {
        Destination::new_game(self.recall(level), origin)
    }

    fn after_file(&self, file: &LevelFile, mode: Mode) -> Result<Destination, LoadError> {
        if let Some((next, level)) = file.next_in_list(mode, &self.folders) {
            return self.play(level, Some(Origin::File(next)));
        }
        let ending = Ending { pack: file.whole_list(mode, &self.folders, self.cancel), mode, chapter: None };
        Ok(Destination::Menu(MenuKind::Ending(ending.into())))
    }

    /// An unsaved drawing of the same file is taken up.
    fn editor(&self, start: EditorStart) -> Destination {
        let is_of_the_file = |drawing: &&Drawing| {
            drawing.file.as_ref().zip(start.file.as_ref()).is_some_and(|(its, file)| its.is_at(&file.path))
        };
        if let Some(drawing) = self.shared.drawings.iter().find(is_of_the_file) {
            return Destination::Editor(Box::new(EditorOpening::resuming(drawing, start)));
        }
        match start.draft {
            Some(draft) => Destination::Editor(Box::new(EditorOpening::new(draft, start.file))),
            None => start.file.map_or(Destination::Shelf, |file| Destination::Menu(MenuKind::NewFile(file))),
        }
    }

    fn resume_drawing(&self, name: &str) -> Result<Destination, LoadError> {
        let drawing =
            self.shared.drawings.iter().find(|drawing| drawing.name == name).ok_or(LoadError::DrawingGone)?;
        let start = drawing.file.as_ref().map(EditorStart::of_kept_file).unwrap_or_default();
        Ok(Destination::Editor(Box::new(EditorOpening::resuming(drawing, start))))
    }

    fn resume(&self, saved: &SavedGame, origin: Option<Origin>) -> Result<Destination, LoadError> {
        let (game, recorder) = Recorder::resume(saved, origin, &self.shared.saves)?;
        Ok(Destination::Play(Box::new(game), Box::new(recorder)))
    }

    fn solution(&self, level: Level) -> Result<Destination, LoadError> {
        let solved = self.solve(level);
        let nothing_to_watch = || LoadError::NothingToWatch(solved.explain_no_win());
        let plan = solved.verdict.plan().ok_or_else(nothing_to_watch)?;
        let playthrough = solved.level.puzzle.start().continued(0, &plan.moves);
        let kind = PlaybackKind::Solution { from: 0, proven: plan.proven };
        Ok(Destination::Playback(kind, solved, playthrough))
    }

    fn replay(&self, level: Level, playthrough: AnyPlaythrough) -> Destination {
        let mut solved = self.solve(level);
        solved.consider(&playthrough);
        Destination::Playback(PlaybackKind::Replay, solved, playthrough)
    }
}

fn search(level: Level, finder: Finder, robot_maze: Option<u8>) -> Destination {
    Destination::Searches(Box::new(Searches::record(level, finder, robot_maze)))
}
