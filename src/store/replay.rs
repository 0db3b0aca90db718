//! Finished runs.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::json::Versioned;
use super::level_text::LevelText;
use crate::game::Tally;
use crate::modes::{LevelId, Mode, Outcome};

/// What a list of replays shows. Opening one trusts only its level and moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplaySummary {
    pub mode: Mode,
    pub title: String,
    pub played: Timestamp,
    pub outcome: Outcome,
    pub score: u32,
    pub steps: u32,
    pub stars: u8,
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    #[serde(flatten)]
    pub summary: ReplaySummary,
    pub id: Option<LevelId>,
    pub level: LevelText,
    pub moves: String,
}

impl ReplaySummary {
    pub fn tally(&self) -> Tally {
        Tally { score: self.score, moves: self.steps }
    }
}

impl Versioned for Replay {
    const VERSION: u64 = 1;
}

/// A summary is read from a replay's own file.
impl Versioned for ReplaySummary {
    const VERSION: u64 = Replay::VERSION;
}
