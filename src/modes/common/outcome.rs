//! How games end, by the names that JSON and stored files use.

use serde::{Deserialize, Serialize};

use crate::game::{Status, Tally};
use crate::maze::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    Eaten,
    OutOfTime,
    BoxedIn,
}

pub(crate) fn status_of(outcome: Option<Outcome>) -> Status {
    match outcome {
        None => Status::Playing,
        Some(Outcome::Won) => Status::Won,
        Some(_) => Status::Lost,
    }
}

/// How a game of any mode stands after some turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: Cell,
    pub turn: u32,
    pub score: u32,
    pub outcome: Option<Outcome>,
}

impl Standing {
    pub fn tally(self) -> Tally {
        Tally { score: self.score, moves: self.turn }
    }

    pub fn is_over(self) -> bool {
        self.outcome.is_some()
    }

    pub fn is_won(self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    pub fn is_lost(self) -> bool {
        self.is_over() && !self.is_won()
    }
}
