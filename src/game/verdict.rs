//! What a solver answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Move, State, Tally};
use crate::maze::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Plan),
    /// Proven. If only the limit on moves prevents a win, `needs` is the smallest limit that would do.
    NoWin {
        needs: Option<u32>,
    },
    /// The budget ran out before any win was found.
    Unknown,
}

impl Verdict {
    pub const HOPELESS: Self = Self::NoWin { needs: None };

    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Win(plan) => Some(plan),
            _ => None,
        }
    }

    pub fn is_proven(&self) -> bool {
        self.plan().map_or(*self != Self::Unknown, |plan| plan.proven)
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
    pub fn new(from: State, moves: Vec<Move>, gain: u32, proven: bool) -> Self {
        let tally = Tally { score: from.score + gain, moves: from.turn + moves.len() as u32 };
        Self { moves, tally, proven }
    }

    pub fn along(from: State, route: Vec<Direction>, gain: u32, proven: bool) -> Self {
        Self::new(from, route.into_iter().map(Move::Step).collect(), gain, proven)
    }
}

/// Tells a solver on another thread that nobody wants its answer any more.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
