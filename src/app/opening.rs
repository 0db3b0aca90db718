//! Screens that take work to make. Reading, generating and solving all happen here, off the main thread.

use std::path::PathBuf;
use std::sync::Arc;

use super::destination::{Destination, Ending, ListPurpose, MenuKind, PlaybackKind, Shelf};
use super::past_game::{PastGame, PastGameError, Purpose};
use super::searches::Searches;
use super::show::Show;
use super::upcoming::UpcomingLevel;
use crate::formats::ReadOptions;
use crate::game::{Cancel, Verdict};
use crate::maze::route::Finder;
use crate::maze::{Dice, Grid};
use crate::modes::{AnyPlaythrough, CustomError, Draft, Level, Mode, coin};
use crate::session::{Origin, Recorder, SolvedLevel};
use crate::store::{
    CannotEdit, Drawing, EditedFile, EditorStart, Fault, Folders, LevelFile, LevelSource, LevelText,
    OpenError, Records, SavedGame, SavedGames, is_pack, open_level, open_replay,
};

#[derive(Clone)]
pub enum Opening {
    /// A saved game of that level is taken up.
    Play(Level, Option<Origin>),
    /// The same, but from the start whatever is saved.
    NewGame(Level, Option<Origin>),
    Generate(UpcomingLevel),
    Continue(Box<SavedGame>),
    /// A file, a folder or a code, to play or else to watch.
    Named {
        name: PathBuf,
        options: ReadOptions,
        watch: bool,
    },
    /// With a route finder, or else perfect play.
    Watch(Level, Option<Finder>),
    Show(Show),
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
    /// The next level in a file's list, or else that list's ending. With the file's game.
    AfterFile(LevelFile, Mode),
    Edit(Box<EditorStart>),
    EditFile(PathBuf),
    EditCopy(Level),
    /// Play a level from the editor, even one that cannot be won.
    Test(Level),
    Harder(Box<Draft>),
}

impl Opening {
    pub(super) fn of_listed(source: LevelSource) -> Self {
        match source {
            LevelSource::BuiltIn(level) => Self::Play(level.clone(), None),
            LevelSource::File(file) => Self::File(file),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum OpeningError {
    #[error(transparent)]
    Named(#[from] OpenError),
    #[error(transparent)]
    Custom(#[from] CustomError),
    #[error(transparent)]
    Save(#[from] Fault),
    #[error(transparent)]
    Past(#[from] PastGameError),
    #[error("{0}")]
    NothingToWatch(String),
    #[error(transparent)]
    Editor(#[from] CannotEdit),
    #[error(
        "No single change makes this maze harder. Add a piece or change some walls yourself, and ask again."
    )]
    NothingHarder,
}

/// What an opening is made with.
pub(super) struct Opener<'a> {
    pub saves: &'a SavedGames,
    pub drawings: &'a [Drawing],
    pub folders: &'a Folders,
    pub records: &'a Records,
    pub cancel: &'a Cancel,
}

impl Opener<'_> {
    pub fn open(&self, opening: Opening) -> Result<Destination, OpeningError> {
        match opening {
            Opening::Play(level, origin) => self.play(level, origin),
            Opening::NewGame(level, origin) => Ok(self.new_game(level, origin)),
            Opening::Generate(upcoming) => self.play(upcoming.make()?, Some(Origin::Recipe(upcoming.recipe))),
            Opening::Continue(saved) => self.resume(self.saves.present_state_of(&saved), None),
            Opening::Named { name, watch, .. } if is_pack(&name) => {
                let purpose = if watch { ListPurpose::Watch } else { ListPurpose::Campaign };
                Ok(Destination::LevelList(purpose, Some(Shelf::Folder(name))))
            }
            Opening::Named { name, options, watch: false } => {
                self.play(open_level(&name, options)?, LevelFile::named(&name, options).map(Origin::File))
            }
            Opening::File(file) => self.play(file.open()?, Some(Origin::File(file))),
            Opening::AfterFile(file, mode) => self.after_file(&file, mode),
            Opening::Edit(start) => Ok(self.editor(*start)),
            Opening::EditFile(path) => Ok(self.editor(EditorStart::named(&path, ReadOptions::default())?)),
            Opening::EditCopy(level) => {
                Ok(self.editor(EditorStart::with_no_file(Draft::of(&level).map_err(CannotEdit::from)?)))
            }
            Opening::Test(level) => Ok(Destination::new_game(self.solve(level), Some(Origin::Editor))),
            Opening::Harder(draft) => match draft.harder_drafts(self.cancel) {
                offers if offers.is_empty() => Err(OpeningError::NothingHarder),
                offers => Ok(Destination::Harder(offers)),
            },
            Opening::Named { name, options, watch: true } => {
                Ok(search(open_level(&name, options)?, Finder::Robot, None))
            }
            Opening::Watch(level, Some(finder)) => Ok(search(level, finder, None)),
            Opening::Watch(level, None) => self.solution(level),
            Opening::Show(show) => {
                let (level, staging) = show.stage()?;
                let solving = self.open(Opening::Watch(level, show.finder))?;
                Ok(Destination::Staged(Box::new(solving), Box::new(staging)))
            }
            Opening::RobotMaze { grid, number, seed } => {
                let maze = coin::generate_for_robot(grid, &mut Dice::new(seed));
                Ok(search(Level::new(maze), Finder::Robot, Some(number)))
            }
            Opening::Replay(level, playthrough) => Ok(self.replay(level, playthrough)),
            Opening::Past(past_game, purpose) => match past_game.find()? {
                (level, Some(playthrough)) if purpose == Purpose::Watch => {
                    Ok(self.replay(level, playthrough))
                }
                (level, _) => self.play(level, None),
            },
            Opening::NamedReplay(name) => match open_replay(&name) {
                Ok((level, playthrough)) => Ok(self.replay(level, playthrough)),
                // A maze may be in a JSON file too.
                Err(error) if error.is_not_a_replay() => {
                    self.open(Opening::Named { name, options: ReadOptions::default(), watch: false })
                }
                Err(error) => Err(error.into()),
            },
        }
    }

    fn solve(&self, level: Level) -> Arc<SolvedLevel> {
        let mut solved = SolvedLevel::new(level, self.cancel);
        solved.recall_best_found(self.records);
        solved
    }

    fn play(&self, level: Level, origin: Option<Origin>) -> Result<Destination, OpeningError> {
        match self.saves.of_level(&LevelText::of(&level)) {
            Some(saved) => self.resume(saved, origin),
            None => Ok(self.new_game(level, origin)),
        }
    }

    fn new_game(&self, level: Level, origin: Option<Origin>) -> Destination {
        let solved = self.solve(level);
        match solved.verdict {
            Verdict::NoWin(_) => Destination::Menu(MenuKind::Unwinnable(solved, origin)),
            Verdict::Win(_) | Verdict::Unknown => Destination::new_game(solved, origin),
        }
    }

    fn after_file(&self, file: &LevelFile, mode: Mode) -> Result<Destination, OpeningError> {
        if let Some((next, level)) = file.next_in_list(mode, self.folders) {
            return self.play(level, Some(Origin::File(next)));
        }
        let ending = Ending { pack: file.whole_list(mode, self.folders, self.cancel), chapter: None };
        Ok(Destination::Menu(MenuKind::Ending(ending.into())))
    }

    /// An unsaved drawing of the same file is taken up.
    fn editor(&self, EditorStart { draft, file }: EditorStart) -> Destination {
        let path_of = |file: &Option<EditedFile>| file.as_ref().map(|file| file.path.clone());
        let kept = self.drawings.iter().find(|kept| file.is_some() && path_of(&kept.file) == path_of(&file));
        match (draft, kept) {
            (None, None) => Destination::Menu(MenuKind::Editor(file)),
            (Some(saved), None) => Destination::Editor { saved, file, kept: None },
            (draft, Some(kept)) => Destination::Editor {
                saved: draft
                    .filter(|draft| draft.mode() == kept.draft.mode())
                    .unwrap_or_else(|| Draft::blank(kept.draft.mode())),
                file: kept.file.clone(),
                kept: Some(Box::new(kept.clone())),
            },
        }
    }

    /// `origin` is where the level has been chosen now, which counts for more than where it was then.
    fn resume(&self, saved: &SavedGame, origin: Option<Origin>) -> Result<Destination, OpeningError> {
        let (mut game, mut recorder) = Recorder::resume(saved, self.cancel)?;
        recorder.origin = origin.or(recorder.origin);
        game.recall_best_found(self.records);
        Ok(Destination::Play(Box::new(game), Box::new(recorder)))
    }

    fn solution(&self, level: Level) -> Result<Destination, OpeningError> {
        let solved = self.solve(level);
        let nothing_to_watch = || OpeningError::NothingToWatch(solved.explain_no_win());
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
