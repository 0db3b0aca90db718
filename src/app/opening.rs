//! Screens that take work to make. Reading, generating and solving all happen here, off the main thread.

use std::path::PathBuf;

use super::destination::{Destination, MenuKind, PlaybackKind};
use super::searches::Searches;
use crate::formats::ReadOptions;
use crate::game::{Cancel, Verdict};
use crate::maze::route::Finder;
use crate::maze::{Dice, Grid};
use crate::modes::{AnyPlaythrough, CustomError, Level, Recipe, coin};
use crate::session::{Game, Recorder, SolvedLevel};
use crate::store::{Fault, OpenError, SavedGame, open_level, open_replay};

#[derive(Clone)]
pub enum Opening {
    /// With the recipe for more like it, if it was generated.
    Play(Level, Option<Recipe>),
    Generate(Recipe, u64),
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
}

#[derive(Debug, thiserror::Error)]
pub(super) enum OpeningError {
    #[error(transparent)]
    Named(#[from] OpenError),
    #[error(transparent)]
    Custom(#[from] CustomError),
    #[error(transparent)]
    Save(#[from] Fault),
    #[error("{0}")]
    NothingToWatch(String),
}

impl Opening {
    pub(super) fn resume(saved: &SavedGame) -> Self {
        Self::Continue(Box::new(saved.clone()))
    }

    pub(super) fn prepare(self, cancel: &Cancel) -> Result<Destination, OpeningError> {
        Ok(match self {
            Self::Play(level, recipe) => play(level, recipe, cancel),
            Self::Generate(recipe, seed) => play(recipe.generate(seed)?, Some(recipe), cancel),
            Self::Continue(saved) => {
                let (game, recorder) = Recorder::resume(&saved, cancel)?;
                Destination::Play(Box::new(game), recorder)
            }
            Self::Named { name, options, watch: false } => play(open_level(&name, options)?, None, cancel),
            Self::Named { name, options, watch: true } => {
                search(open_level(&name, options)?, Finder::Robot, None)
            }
            Self::Watch(level, Some(finder)) => search(level, finder, None),
            Self::Watch(level, None) => solution(level, cancel)?,
            Self::RobotMaze { grid, number, seed } => {
                let maze = coin::generate_for_robot(grid, &mut Dice::new(seed));
                search(Level::new(maze), Finder::Robot, Some(number))
            }
            Self::Replay(level, playthrough) => replay(level, playthrough, cancel),
            Self::NamedReplay(name) => {
                let (level, playthrough) = open_replay(&name)?;
                replay(level, playthrough, cancel)
            }
        })
    }
}

fn play(level: Level, recipe: Option<Recipe>, cancel: &Cancel) -> Destination {
    let solved = SolvedLevel::new(level, cancel);
    match solved.verdict {
        Verdict::NoWin(_) => Destination::Menu(MenuKind::Unwinnable(solved)),
        Verdict::Win(_) | Verdict::Unknown => {
            Destination::Play(Box::new(Game::new(solved)), Recorder::new(recipe))
        }
    }
}

fn search(level: Level, finder: Finder, robot_maze: Option<u8>) -> Destination {
    Destination::Searches(Box::new(Searches::record(level, finder, robot_maze)))
}

fn solution(level: Level, cancel: &Cancel) -> Result<Destination, OpeningError> {
    let solved = SolvedLevel::new(level, cancel);
    let plan = solved.verdict.plan().ok_or_else(|| OpeningError::NothingToWatch(solved.explain_no_win()))?;
    let playthrough = solved.level.puzzle.start().continued(0, &plan.moves);
    let kind = PlaybackKind::Solution { from: 0, proven: plan.proven };
    Ok(Destination::Playback(kind, solved, playthrough))
}

fn replay(level: Level, playthrough: AnyPlaythrough, cancel: &Cancel) -> Destination {
    Destination::Playback(PlaybackKind::Replay, SolvedLevel::new(level, cancel), playthrough)
}
