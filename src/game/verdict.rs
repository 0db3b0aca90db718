//! What a solver answers, and how results compare.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::moves::Move;
use crate::maze::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Plan),
    /// Proven.
    NoWin(Obstacle),
    /// The budget ran out before any win was found.
    Unknown,
}

/// What prevents a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    Walls,
    /// The walls leave a way, but what opens and shuts in the level bars it, whatever the limit.
    Barriers,
    /// There would be a way, but for those who move against the player.
    Opponents,
    /// There is no win within the limit on moves. `needs` is the smallest limit that would do, or `None` if
    /// the budget ran out before it was known whether any would.
    Limit {
        needs: Option<u32>,
    },
    /// The game has been lost already.
    Ended,
}

impl Verdict {
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Win(plan) => Some(plan),
            Self::NoWin(_) | Self::Unknown => None,
        }
    }

    pub fn best(&self) -> Option<Tally> {
        self.plan().map(|plan| plan.tally)
    }

    /// The smallest limit on moves that would allow a win, where the level's own does not.
    pub fn needs(&self) -> Option<u32> {
        match self {
            Self::NoWin(Obstacle::Limit { needs }) => *needs,
            _ => None,
        }
    }

    /// `None` if that is not known.
    pub fn is_solvable(&self) -> Option<bool> {
        (*self != Self::Unknown).then(|| self.plan().is_some())
    }

    /// What its best is called. In a game with nothing to score, the best is only a number of moves.
    pub fn best_label(&self) -> &'static str {
        match self.best() {
            _ if !self.is_proven() => "Best found",
            Some(Tally { score: 0, .. }) => "Par",
            _ => "Best",
        }
    }

    pub fn is_proven(&self) -> bool {
        match self {
            Self::Win(plan) => plan.proven,
            Self::NoWin(_) => true,
            Self::Unknown => false,
        }
    }
}

/// A way to win from some position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub moves: Vec<Move>,
    /// The whole game's result, with what came before the plan.
    pub tally: Tally,
    /// False if the budget ran out, so that a better plan may exist.
    pub proven: bool,
}

impl Plan {
    /// `gain` is what the moves add to the score.
    pub fn new(so_far: Tally, moves: Vec<Move>, gain: u32, proven: bool) -> Self {
        let tally = Tally { score: so_far.score + gain, moves: so_far.moves + moves.len() as u32 };
        Self { moves, tally, proven }
    }

    pub fn along(so_far: Tally, route: Vec<Direction>, gain: u32, proven: bool) -> Self {
        Self::new(so_far, route.into_iter().map(Move::Step).collect(), gain, proven)
    }
}

/// What a won game came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    pub moves: u32,
}

/// What makes one win better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Richest,
    RichestThenFastest,
    Fastest,
}

impl Aim {
    /// `Greater` if `one` is the better win.
    pub fn compare(self, one: Tally, other: Tally) -> Ordering {
        let richer = one.score.cmp(&other.score);
        let faster = other.moves.cmp(&one.moves);
        match self {
            Self::Richest => richer,
            Self::RichestThenFastest => richer.then(faster),
            Self::Fastest => faster,
        }
    }

    /// The stars that a win earns.
    pub fn stars(self, win: Tally, best: Tally) -> u8 {
        let is_close = match self {
            Self::Fastest => win.moves <= (best.moves * 11).div_ceil(10),
            Self::Richest | Self::RichestThenFastest => {
                u64::from(win.score) * 100 >= u64::from(best.score) * 85
            }
        };
        if self.compare(win, best).is_ge() {
            3
        } else if is_close {
            2
        } else {
            1
        }
    }
}
