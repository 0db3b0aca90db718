//! One game in progress.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::modes::{AnyPlaythrough, Level, LevelId, Mode, Recipe};
use crate::store::fault::Fault;
use crate::store::level_file::LevelFile;
use crate::store::level_text::{Fingerprint, LevelText};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub header: SaveHeader,
    pub progress: Progress,
    /// Whether it stands at a loss, which can still be undone.
    pub is_lost: bool,
}

/// What is settled when a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveHeader {
    /// Tells this game from another on the same level.
    #[serde(rename = "game")]
    pub name: String,
    pub mode: Mode,
    pub title: String,
    pub started: Timestamp,
    pub id: Option<LevelId>,
    /// What made the level, for more like it.
    pub recipe: Option<Recipe>,
    /// Or the file that it was read from.
    #[serde(default)]
    pub file: Option<LevelFile>,
    pub level: LevelText,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub revision: Revision,
    pub saved: Timestamp,
    pub runs: Vec<SavedRun>,
    /// The player's place: an index into `runs`, and the moves played of that run.
    pub run: usize,
    pub turn: usize,
}

/// A random name for one saved state. By it, a copy of the program knows whether a file is as it left it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(pub u32);

impl fmt::Display for Revision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    pub moves: String,
    pub assisted: bool,
    pub name: Option<String>,
    pub unaided_win: Option<Fingerprint>,
}

impl SavedGame {
    /// Fails unless the rules allow all of it.
    pub(super) fn checked(header: SaveHeader, progress: Progress) -> Result<Self, Fault> {
        let game = Self { header, progress, is_lost: false };
        let (level, playthroughs) = game.replay()?;
        if level.mode() != game.header.mode {
            return Err(Fault::damaged("its level is of another game"));
        }
        let is_lost = playthroughs[game.progress.run].standing(game.progress.turn).is_lost();
        Ok(Self { is_lost, ..game })
    }

    /// Plays every run again.
    pub fn replay(&self) -> Result<(Level, Vec<AnyPlaythrough>), Fault> {
        let Progress { runs, run, turn, .. } = &self.progress;
        let level = self.header.level.read(self.header.id).map_err(Fault::damaged)?;
        let mut playthroughs = Vec::new();
        for run in runs {
            if !run.name.as_deref().is_none_or(is_safe_as_a_file_name) {
                return Err(Fault::damaged("a run's name may hold only letters, digits and dashes"));
            }
            playthroughs.push(level.puzzle.start().with_letters(&run.moves).map_err(Fault::damaged)?);
        }
        if playthroughs.get(*run).is_none_or(|playthrough| *turn > playthrough.turns()) {
            return Err(Fault::damaged("it stands at a turn that was never played"));
        }
        Ok((level, playthroughs))
    }

    pub(super) fn has_moves(&self) -> bool {
        self.progress.runs.iter().any(|run| !run.moves.is_empty())
    }
}

fn is_safe_as_a_file_name(name: &str) -> bool {
    name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
}
