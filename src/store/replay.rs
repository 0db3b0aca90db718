//! Finished runs.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::LevelText;
use crate::modes::Outcome;
use crate::modes::{LevelId, Mode};

/// What a list of replays shows. Opening one trusts only its level and moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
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
    pub summary: Summary,
    pub id: Option<LevelId>,
    pub level: LevelText,
    pub moves: String,
}
