//! Screens that take work to make: reading, generating and solving all happen here, off the main thread.

use std::path::PathBuf;

use super::Screen;
use super::menu::{Menu, MenuKind};
use super::play::Play;
use super::viewer::{Series, Viewer};
use crate::formats::ReadOptions;
use crate::game::{Cancel, Verdict};
use crate::maze::route::Finder;
use crate::maze::{Dice, Grid};
use crate::modes::AnyPlaythrough;
use crate::modes::{Level, Recipe, coin};
use crate::session::SolvedLevel;
use crate::store::{Save, open_level, open_replay};

#[derive(Clone)]
pub enum Opening {
    /// With the recipe for more like it, if it was generated.
    Play(Level, Option<Recipe>),
    Generate(Recipe, u64),
    Continue(Box<Save>),
    /// A file or a level ID, to play or else to watch.
    Named {
        name: PathBuf,
        options: ReadOptions,
        watch: bool,
    },
    /// With a route finder, or else perfect play.
    Watch(Level, Option<Finder>),
    /// One of the robot's own three mazes.
    Robot {
        grid: Grid,
        number: u8,
        seed: u64,
    },
    Replay(Level, AnyPlaythrough),
    NamedReplay(PathBuf),
}

impl Opening {
    pub(super) fn resume(save: &Save) -> Self {
        Self::Continue(Box::new(save.clone()))
    }

    pub(super) fn into_screen(self, cancel: &Cancel) -> Result<Screen, String> {
        let viewer = |viewer| Ok(Screen::Viewer(Box::new(viewer)));
        let next = match self {
            Self::Play(level, recipe) => {
                let solved = SolvedLevel::new(level, cancel);
                return Ok(match solved.verdict {
                    Verdict::NoWin { .. } => Screen::Menu(Menu::new(MenuKind::Unwinnable(solved))),
                    _ => Screen::Play(Box::new(Play::new(solved, recipe))),
                });
            }
            Self::Continue(save) => {
                let (level, history) = save.restore().map_err(|fault| fault.to_string())?;
                return Ok(Screen::Play(Box::new(Play::resume(
                    SolvedLevel::new(level, cancel),
                    history,
                    &save,
                ))));
            }
            Self::Watch(level, Some(finder)) => return viewer(Viewer::search(level, finder, None)),
            Self::Watch(level, None) => {
                let solved = SolvedLevel::new(level, cancel);
                let plan =
                    solved.verdict.plan().ok_or_else(|| solved.level.explain_no_win(&solved.verdict))?;
                let line = solved.level.puzzle.start().continued(0, &plan.moves);
                return viewer(Viewer::solution(solved.clone(), line, 0, plan.proven));
            }
            Self::Robot { grid, number, seed } => {
                let level = Level::new(coin::generate_for_robot(grid, &mut Dice::new(seed)));
                return viewer(Viewer::search(level, Finder::Robot, Some(Series { number })));
            }
            Self::Replay(level, line) => {
                return viewer(Viewer::replay(SolvedLevel::new(level, cancel), line));
            }
            Self::Generate(recipe, seed) => {
                Self::Play(recipe.generate(seed).map_err(|error| error.to_string())?, Some(recipe))
            }
            Self::Named { name, options, watch } => {
                let level = open_level(&name, options).map_err(|error| error.to_string())?;
                if watch { Self::Watch(level, Some(Finder::Robot)) } else { Self::Play(level, None) }
            }
            Self::NamedReplay(name) => {
                let (level, line) = open_replay(&name).map_err(|error| error.to_string())?;
                Self::Replay(level, line)
            }
        };
        next.into_screen(cancel)
    }
}
