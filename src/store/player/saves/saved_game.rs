//! Games in progress, and which of them to offer.

use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::{Obstacle, Rung};
use crate::modes::{AnyPlaythrough, Level, LevelId, LevelKind, Mode, Outcome, Recipe};
use crate::store::disk::versions::StoredFileError;
use crate::store::library::level_text::{Fingerprint, LevelText};
use crate::store::library::open::LevelFile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub header: SaveHeader,
    pub progress: Progress,
    /// Kept here so that a menu need not read the level, which may be huge.
    pub kind: LevelKind,
    /// A loss can still be undone. A win is saved only until it has been recorded.
    pub outcome: Option<Outcome>,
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
    /// Or the day whose daily level it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// Or whether the ladder gave it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ladder: bool,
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
    /// Kept so that a large level need not be solved again. `None` until it is known.
    pub verdict: Option<Arc<SavedVerdict>>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedVerdict {
    Win { moves: String, proven: bool, rung: Option<Rung> },
    NoWin(Obstacle),
    Unknown,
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
    pub(super) fn checked(header: SaveHeader, progress: Progress) -> Result<Self, StoredFileError> {
        let game = Self { kind: header.mode.into(), header, progress, outcome: None };
        let (level, playthroughs) = game.replay()?;
        if level.mode() != game.header.mode {
            return Err(StoredFileError::damaged("its level is of another game"));
        }
        let outcome = playthroughs[game.progress.run].standing(game.progress.turn).outcome;
        Ok(Self { kind: level.puzzle.kind(), outcome, ..game })
    }

    /// Plays every run again.
    pub fn replay(&self) -> Result<(Level, Vec<AnyPlaythrough>), StoredFileError> {
        let Progress { runs, run, turn, .. } = &self.progress;
        let level = self.header.level.read(self.header.id).map_err(StoredFileError::damaged)?;
        let mut playthroughs = Vec::new();
        for run in runs {
            if !run.name.as_deref().is_none_or(is_safe_as_a_file_name) {
                return Err(StoredFileError::damaged(
                    "a run's name may hold only letters, digits and dashes",
                ));
            }
            playthroughs
                .push(level.puzzle.start().with_letters(&run.moves).map_err(StoredFileError::damaged)?);
        }
        if playthroughs.get(*run).is_none_or(|playthrough| *turn > playthrough.turns()) {
            return Err(StoredFileError::damaged("it stands at a turn that was never played"));
        }
        Ok((level, playthroughs))
    }

    pub fn is_lost(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome != Outcome::Won)
    }

    /// Even if they were undone, or came before a restart.
    pub fn has_moves(&self) -> bool {
        self.progress.runs.iter().any(|run| !run.moves.is_empty())
    }
}

fn is_safe_as_a_file_name(name: &str) -> bool {
    name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
}

#[derive(Clone, Debug)]
pub enum SaveChange {
    Keep {
        /// The state that this one follows, unless the game had no save.
        replaces: Option<Revision>,
        game: Box<SavedGame>,
    },
    /// The game that stands at this state has been won or discarded.
    Remove(Revision),
}

/// The latest first.
#[derive(Clone, Debug, Default)]
pub struct SavedGames(Vec<SavedGame>);

impl SavedGames {
    pub(super) fn new(mut games: Vec<SavedGame>) -> Self {
        games.sort_by_key(|game| Reverse(game.progress.saved));
        Self(games)
    }

    pub fn only(mut self, is_wanted: impl Fn(&SavedGame) -> bool) -> Self {
        self.0.retain(is_wanted);
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = &SavedGame> + Clone {
        self.0.iter()
    }

    /// A level that was only looked at is kept until the next change to any game.
    pub fn apply(&mut self, change: &SaveChange) {
        match change {
            SaveChange::Keep { replaces, game } => {
                self.0.retain(|old| old.has_moves() && Some(old.progress.revision) != *replaces);
                let place = self.0.partition_point(|old| old.progress.saved > game.progress.saved);
                self.0.insert(place, SavedGame::clone(game));
            }
            SaveChange::Remove(revision) => self.0.retain(|game| game.progress.revision != *revision),
        }
    }

    /// The game to offer from those that are wanted. One with a move comes before a level that was only looked at.
    pub fn latest(&self, is_wanted: impl Fn(&SavedGame) -> bool) -> Option<&SavedGame> {
        self.iter().filter(|game| is_wanted(game)).min_by_key(|game| !game.has_moves())
    }

    /// A game as it is now, since another copy of the program may have played on.
    pub fn present_state_of<'a>(&'a self, known: &'a SavedGame) -> &'a SavedGame {
        let unchanged = self.iter().find(|game| game.progress.revision == known.progress.revision);
        let played_on = || self.iter().find(|game| game.header.name == known.header.name);
        unchanged.or_else(played_on).unwrap_or(known)
    }
}
