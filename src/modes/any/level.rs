//! A level of any game, with that game's words and its measure.

use std::sync::Arc;

use serde::Serialize;

use super::playthrough::{AnyPlaythrough, for_any};
use crate::game::{Aim, Cancel, Judge, MOST_EFFORT, Plan, Playthrough, Rules, Rung, Verdict};
use crate::maze::route::Finder;
use crate::maze::{Cell, Course};
use crate::modes::coin::{self, CoinMaze};
use crate::modes::common::description::Description;
use crate::modes::common::id::LevelId;
use crate::modes::common::mode::{LevelKind, Mode};
use crate::modes::common::piece::Piece;
use crate::modes::common::words::{Features, Words};
use crate::modes::dragon::{self, DragonMaze};
use crate::modes::dungeon::{self, Dungeon};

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

    pub fn kind(&self) -> LevelKind {
        match self {
            Self::Dragon(maze) if maze.is_plain() => LevelKind::Maze,
            _ => self.mode().into(),
        }
    }

    pub fn course(&self) -> &Course {
        for_any!(self, level => level.course())
    }

    pub fn aim(&self) -> Aim {
        for_any!(self, level => level.aim())
    }

    /// What lies on a cell at the start, as it adds to the score.
    pub fn worth(&self, cell: Cell) -> u32 {
        match self {
            Self::Coin(maze) => maze.worth(cell),
            Self::Dungeon(dungeon) => dungeon.worth(cell),
            Self::Dragon(_) => 0,
        }
    }

    /// All its coins, if it is a coin maze in which a path is worth just the sum of its piles.
    pub fn sum_of_piles(&self) -> Option<u32> {
        match self {
            Self::Coin(maze) if maze.is_a_sum() => Some(maze.all_coins()),
            _ => None,
        }
    }

    /// What to do, with any limit on moves.
    pub fn task(&self) -> String {
        for_any!(self, level => level.task())
    }

    /// Each kind of piece that it has, the most basic first.
    pub fn pieces(&self) -> Vec<&'static Piece> {
        for_any!(self, level => level.kinds_of_piece())
    }

    /// Those of them that a newcomer must be told of.
    pub fn pieces_to_introduce(&self) -> Vec<&'static Piece> {
        self.pieces().into_iter().filter(|piece| piece.is_introduced).collect()
    }

    /// Whether the board shows what an opponent would do after each move.
    pub fn has_replies(&self) -> bool {
        matches!(self, Self::Dragon(maze) if !maze.dragons().is_empty())
    }

    /// The torch or the time limit.
    pub fn limit(&self) -> Option<u32> {
        match self {
            Self::Coin(_) => None,
            Self::Dungeon(dungeon) => dungeon.torch,
            Self::Dragon(maze) => maze.time_limit(),
        }
    }

    /// The same puzzle with another torch or time limit.
    pub fn with_limit(&self, limit: Option<u32>) -> Self {
        match self {
            Self::Coin(_) => self.clone(),
            Self::Dungeon(dungeon) => dungeon.with_torch(limit).into(),
            Self::Dragon(maze) => maze.with_time_limit(limit).into(),
        }
    }

    /// A playthrough with no moves yet.
    pub fn start(&self) -> AnyPlaythrough {
        match self {
            Self::Coin(maze) => AnyPlaythrough::Coin(Playthrough::new(maze.clone())),
            Self::Dungeon(dungeon) => AnyPlaythrough::Dungeon(Playthrough::new(dungeon.clone())),
            Self::Dragon(maze) => AnyPlaythrough::Dragon(Playthrough::new(maze.clone())),
        }
    }

    /// Perfect play from the start.
    pub fn solve(&self, cancel: &Cancel) -> Verdict {
        self.start().solve(0, cancel)
    }

    /// A route finder's route, scored by what lies along it.
    pub fn route(&self, finder: Finder) -> Option<Plan> {
        let course = self.course();
        let route = finder.find(course)?;
        let entered = course.maze.walk(course.start, route.clone()).skip(1);
        let gain = match self {
            Self::Coin(maze) => maze.coins_over(entered),
            _ => entered.map(|cell| self.worth(cell)).sum(),
        };
        Some(Plan::along(self.start().end().tally(), route, gain, true))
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
    pub author: Option<String>,
    /// What it is called if it has no name, such as its file's. Level files and codes do not hold it.
    pub stand_in_name: Option<String>,
}

impl Level {
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self { puzzle: puzzle.into(), id: None, name: None, tip: None, author: None, stand_in_name: None }
    }

    pub fn called(self, stand_in_name: String) -> Self {
        Self { stand_in_name: Some(stand_in_name), ..self }
    }

    pub fn mode(&self) -> Mode {
        self.puzzle.mode()
    }

    /// Its kind and its title, with `between` them. A maze with no name has its kind in its title.
    pub fn full_title(&self, between: &str) -> String {
        let kind = self.puzzle.kind();
        let is_unnamed = self.name.is_none() && self.stand_in_name.is_none();
        if kind == LevelKind::Maze && is_unnamed {
            self.title()
        } else {
            format!("{}{between}{}", kind.title(), self.title())
        }
    }

    /// What lists and headings call it.
    pub fn title(&self) -> String {
        match (self.name.as_ref().or(self.stand_in_name.as_ref()), self.id) {
            (Some(name), _) => name.clone(),
            (None, Some(id)) => id.to_string(),
            (None, None) if self.puzzle.kind() == LevelKind::Maze => {
                format!("Maze {}", self.puzzle.course().grid())
            }
            (None, None) => format!("Custom {}", self.puzzle.course().grid()),
        }
    }
}

impl Mode {
    pub fn words(self) -> &'static dyn Words {
        match self {
            Self::Coin => &coin::CoinWords,
            Self::Dungeon => &dungeon::DungeonWords,
            Self::Dragon => &dragon::DragonWords,
        }
    }

    pub fn features(self) -> Features {
        match self {
            Self::Coin => coin::FEATURES,
            Self::Dungeon => dungeon::FEATURES,
            Self::Dragon => dragon::FEATURES,
        }
    }
}

impl Level {
    /// Why it has no solution to show.
    pub fn explain_no_win(&self, verdict: &Verdict) -> String {
        self.mode().words().no_win(verdict, self.puzzle.limit())
    }
}

/// `None` past the budget, and for the depth of a level with no win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// How many paths are best.
    Paths(Option<u32>),
    /// The greedy walker's haul.
    Greedy(Option<u32>),
    Depth(Option<u32>),
}

impl Puzzle {
    pub fn measure(&self, cancel: &Cancel) -> Measure {
        match self.start() {
            AnyPlaythrough::Coin(unplayed) => {
                Measure::Paths(coin::count_best_paths(unplayed.level(), unplayed.end(), cancel))
            }
            AnyPlaythrough::Dungeon(unplayed) => Measure::Greedy(
                dungeon::greedy_walk(unplayed.level(), unplayed.end(), cancel).map(|walk| walk.haul),
            ),
            AnyPlaythrough::Dragon(unplayed) => {
                Measure::Depth(dragon::depth(unplayed.level(), unplayed.end().state, cancel))
            }
        }
    }

    /// `verdict` is its own. `None` if nothing solves it, if its best is not proven, or past the limit on effort.
    pub fn effort(&self, verdict: &Verdict, cancel: &Cancel) -> Option<u32> {
        self.effort_within(MOST_EFFORT, verdict, cancel)
    }

    /// Of a level with a proven win. It is quick, since the search stops once it has reached the highest rung.
    pub fn rung(&self, verdict: &Verdict, cancel: &Cancel) -> Option<Rung> {
        verdict.plan().filter(|plan| plan.proven)?;
        let effort = self.effort_within(Rung::HIGHEST.efforts().start, verdict, cancel);
        Some(effort.map_or(Rung::HIGHEST, Rung::of_effort))
    }

    /// What it misses of the conditions of its rung, a sentence for each.
    pub fn faults(&self, effort: u32, cancel: &Cancel) -> Vec<String> {
        Judge::faults(effort, cancel, |judge| for_any!(self, level => level.judge_for_an_author(judge)))
    }

    /// It solves the level only in a game whose effort needs that.
    pub(in crate::modes) fn effort_up_to(&self, most: u32, cancel: &Cancel) -> Option<u32> {
        match self {
            Self::Dragon(maze) => maze.effort(most, cancel),
            _ => self.effort_within(most, &self.solve(cancel), cancel),
        }
    }

    fn effort_within(&self, most: u32, verdict: &Verdict, cancel: &Cancel) -> Option<u32> {
        let proven_best = verdict.best().filter(|_| verdict.is_proven()).map(|best| best.score);
        match self {
            Self::Coin(maze) => maze.effort(proven_best?, most, cancel),
            Self::Dungeon(dungeon) => dungeon.effort(proven_best?, most, cancel),
            Self::Dragon(maze) => maze.effort(most, cancel),
        }
    }
}
