//! A level of any mode.

use std::sync::Arc;

use super::coin::CoinMaze;
use super::dragon::DragonMaze;
use super::dungeon::Dungeon;
use super::id::LevelId;
use super::mode::Mode;
use crate::game::{Cancel, Line, Plan, Rules, Verdict};
use crate::maze::Course;
use crate::maze::route::Finder;

/// The most rows or columns of a coin maze, or of a maze with a dragon.
pub const MAX_SOLVED_SIDE: usize = 64;

/// A grid and its rules. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    Coin(Arc<CoinMaze>),
    Dungeon(Arc<Dungeon>),
    Dragon(Arc<DragonMaze>),
}

impl Puzzle {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Coin(_) => Mode::Coin,
            Self::Dungeon(_) => Mode::Dungeon,
            Self::Dragon(_) => Mode::Dragon,
        }
    }

    pub fn rules(&self) -> Arc<dyn Rules> {
        match self {
            Self::Coin(maze) => maze.clone(),
            Self::Dungeon(dungeon) => dungeon.clone(),
            Self::Dragon(maze) => maze.clone(),
        }
    }

    pub fn course(&self) -> &Course {
        match self {
            Self::Coin(maze) => maze.course(),
            Self::Dungeon(dungeon) => dungeon.course(),
            Self::Dragon(maze) => maze.course(),
        }
    }

    /// A game of this puzzle with no moves yet.
    pub fn line(&self) -> Line {
        Line::new(self.rules())
    }

    /// Perfect play from the start.
    pub fn solve(&self, cancel: &Cancel) -> Verdict {
        self.line().solve(0, cancel)
    }

    /// A route finder's route, scored by what lies along it.
    pub fn route(&self, finder: Finder) -> Option<Plan> {
        let (rules, course) = (self.rules(), self.course());
        let route = finder.find(course)?;
        let gain = course.maze.walk(course.start, route.clone()).skip(1).map(|cell| rules.worth(cell)).sum();
        Some(Plan::along(rules.begin(), route, gain, true))
    }

    /// The same puzzle with another torch or time limit.
    pub fn with_limit(&self, limit: Option<u32>) -> Self {
        match self {
            Self::Coin(_) => self.clone(),
            Self::Dungeon(dungeon) => dungeon.with_torch(limit).into(),
            Self::Dragon(maze) => maze.with_time_limit(limit).into(),
        }
    }
}

impl From<CoinMaze> for Puzzle {
    fn from(maze: CoinMaze) -> Self {
        Self::Coin(Arc::new(maze))
    }
}

impl From<Dungeon> for Puzzle {
    fn from(dungeon: Dungeon) -> Self {
        Self::Dungeon(Arc::new(dungeon))
    }
}

impl From<DragonMaze> for Puzzle {
    fn from(maze: DragonMaze) -> Self {
        Self::Dragon(Arc::new(maze))
    }
}

/// A puzzle, and what it is called.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub puzzle: Puzzle,
    pub id: Option<LevelId>,
    pub name: Option<String>,
    pub tip: Option<String>,
}

impl Level {
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self { puzzle: puzzle.into(), id: None, name: None, tip: None }
    }

    pub fn mode(&self) -> Mode {
        self.puzzle.mode()
    }

    /// Why it has no solution to show.
    pub fn explain_no_win(&self, verdict: &Verdict) -> String {
        self.mode().words().no_win(verdict, self.puzzle.rules().limit())
    }

    /// What lists and headings call it.
    pub fn title(&self) -> String {
        let unnamed = || format!("Custom {}", self.puzzle.course().grid());
        self.name.clone().or(self.id.map(String::from)).unwrap_or_else(unnamed)
    }
}
