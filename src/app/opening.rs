//! Screens that take work to make. Reading, generating and solving all happen here, off the main thread.

use std::path::PathBuf;
use std::sync::Arc;

use super::destination::{Destination, MenuKind, PlaybackKind};
use super::past_game::{PastGame, PastGameError, Purpose};
use super::searches::Searches;
use super::upcoming::UpcomingLevel;
use crate::formats::ReadOptions;
use crate::game::{Cancel, Verdict};
use crate::maze::route::Finder;
use crate::maze::{Dice, Grid};
use crate::modes::{AnyPlaythrough, CustomError, Level, Recipe, coin};
use crate::session::{Game, Recorder, SolvedLevel};
use crate::store::{Fault, LevelText, OpenError, Records, SavedGame, SavedGames, open_level, open_replay};

#[derive(Clone)]
pub enum Opening {
    /// With the recipe for more like it, if it was generated. A saved game of that level is taken up.
    Play(Level, Option<Recipe>),
    /// The same, but from the start whatever is saved.
    NewGame(Level, Option<Recipe>),
    Generate(UpcomingLevel),
    Continue(Box<SavedGame>),
    /// A file or a level ID, to play or else to watch.
    Named {
        name: PathBuf,
        options: ReadOptions,
        watch: bool,
    },
    /// With a route finder, or else perfect play.
    Watch(Level, Option<Finder>),
    /// One of the robot's own mazes, numbered from 1.
    RobotMaze {
        grid: Grid,
        number: u8,
        seed: u64,
    },
    Replay(Level, AnyPlaythrough),
    NamedReplay(PathBuf),
    Past(PastGame, Purpose),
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
}

/// What an opening is made with.
pub(super) struct Opener<'a> {
    pub saves: &'a SavedGames,
    pub records: &'a Records,
    pub cancel: &'a Cancel,
}

impl Opener<'_> {
    pub fn open(&self, opening: Opening) -> Result<Destination, OpeningError> {
        match opening {
            Opening::Play(level, recipe) => self.play(level, recipe),
            Opening::NewGame(level, recipe) => Ok(self.new_game(level, recipe)),
            Opening::Generate(upcoming) => self.play(upcoming.make()?, Some(upcoming.recipe)),
            Opening::Continue(saved) => self.resume(self.saves.present_state_of(&saved)),
            Opening::Named { name, options, watch: false } => self.play(open_level(&name, options)?, None),
            Opening::Named { name, options, watch: true } => {
                Ok(search(open_level(&name, options)?, Finder::Robot, None))
            }
            Opening::Watch(level, Some(finder)) => Ok(search(level, finder, None)),
            Opening::Watch(level, None) => self.solution(level),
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
            Opening::NamedReplay(name) => {
                let (level, playthrough) = open_replay(&name)?;
                Ok(self.replay(level, playthrough))
            }
        }
    }

    fn solve(&self, level: Level) -> Arc<SolvedLevel> {
        let mut solved = SolvedLevel::new(level, self.cancel);
        solved.recall_best_found(self.records);
        solved
    }

    fn play(&self, level: Level, recipe: Option<Recipe>) -> Result<Destination, OpeningError> {
        match self.saves.of_level(&LevelText::of(&level)) {
            Some(saved) => self.resume(saved),
            None => Ok(self.new_game(level, recipe)),
        }
    }

    fn new_game(&self, level: Level, recipe: Option<Recipe>) -> Destination {
        let solved = self.solve(level);
        match solved.verdict {
            Verdict::NoWin(_) => Destination::Menu(MenuKind::Unwinnable(solved)),
            Verdict::Win(_) | Verdict::Unknown => {
                Destination::Play(Box::new(Game::new(solved)), Box::new(Recorder::new(recipe)))
            }
        }
    }

    fn resume(&self, saved: &SavedGame) -> Result<Destination, OpeningError> {
        let (mut game, recorder) = Recorder::resume(saved, self.cancel)?;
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
