//! Games in progress, and which of them are worth offering.

use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::{Obstacle, Rung};
use crate::modes::{AnyPlaythrough, Level, LevelId, LevelKind, Mode, Recipe};
use crate::store::disk::versions::StoredFileError;
use crate::store::library::level_text::{Fingerprint, LevelText};
use crate::store::library::open::LevelFile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub header: SaveHeader,
    pub progress: Progress,
    /// Kept here so that a menu need not read the level, which may be huge.
    pub kind: LevelKind,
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
        let game = Self { kind: header.mode.into(), header, progress, is_lost: false };
        let (level, playthroughs) = game.replay()?;
        if level.mode() != game.header.mode {
            return Err(StoredFileError::damaged("its level is of another game"));
        }
        let is_lost = playthroughs[game.progress.run].standing(game.progress.turn).is_lost();
        Ok(Self { kind: level.puzzle.kind(), is_lost, ..game })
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

    fn has_moves(&self) -> bool {
        self.progress.runs.iter().any(|run| !run.moves.is_empty())
    }
}

fn is_safe_as_a_file_name(name: &str) -> bool {
    name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
}

/// The games with moves in them that each mode keeps.
const MOST_KEPT: usize = 6;

#[derive(Clone, Debug)]
pub struct SaveChange {
    /// The state that this one follows, unless the game had no save.
    pub replaces: Option<Revision>,
    /// `None` once the game is won, or left for the next on the ladder, since there is then nothing to continue.
    pub game: Option<SavedGame>,
}

/// The latest first.
#[derive(Clone, Debug, Default)]
pub struct SavedGames(Vec<SavedGame>);

impl SaveChange {
    pub(super) fn revision(&self) -> Option<Revision> {
        self.game.as_ref().map(|game| game.progress.revision)
    }
}

impl SavedGames {
    pub(super) fn new(mut games: Vec<SavedGame>) -> Self {
        games.sort_by_key(|game| Reverse(game.progress.saved));
        Self(games)
    }

    /// A level that was only looked at is kept until the next change to any game.
    pub fn apply(&mut self, change: SaveChange) {
        let mut games = std::mem::take(&mut self.0);
        games.retain(|game| game.has_moves() && Some(game.progress.revision) != change.replaces);
        games.extend(change.game);
        *self = Self::new(games);
    }

    /// A level that was only looked at is offered only while no game of its mode has a move in it.
    pub fn of(&self, mode: Mode) -> impl Iterator<Item = &SavedGame> {
        let looked_at = self.0.iter().find(|game| game.header.mode == mode);
        self.with_moves(mode).chain(looked_at.filter(|_| self.with_moves(mode).next().is_none()))
    }

    pub fn latest(&self) -> Option<&SavedGame> {
        let latest_of_each = Mode::ALL.into_iter().filter_map(|mode| self.of(mode).next());
        latest_of_each.max_by_key(|game| game.progress.saved)
    }

    /// The latest game of a level that has a move in it, be that undone or before a restart.
    pub fn of_level(&self, level: &LevelText) -> Option<&SavedGame> {
        self.0.iter().find(|game| game.has_moves() && game.header.level.is_same_level(level))
    }

    /// What any game of a level knows of its solution.
    pub fn verdict_on(&self, level: &LevelText) -> Option<&SavedVerdict> {
        let mut games = self.0.iter().filter(|game| game.header.level.is_same_level(level));
        games.find_map(|game| game.progress.verdict.as_deref())
    }

    /// A game as it is now, since another copy of the program may have played on.
    pub fn present_state_of<'a>(&'a self, known: &'a SavedGame) -> &'a SavedGame {
        let unchanged = self.0.iter().find(|game| game.progress.revision == known.progress.revision);
        let played_on = || self.0.iter().find(|game| game.header.name == known.header.name);
        unchanged.or_else(played_on).unwrap_or(known)
    }

    /// A time for a new save that puts it first, even if the clock has been put back.
    pub fn time_for_a_save(&self, now: Timestamp) -> Timestamp {
        let just_after =
            |game: &SavedGame| game.progress.saved.checked_add(std::time::Duration::from_nanos(1));
        self.0.first().and_then(|latest| just_after(latest).ok()).map_or(now, |earliest| earliest.max(now))
    }

    pub(super) fn is_worth_keeping(&self, game: &SavedGame) -> bool {
        self.with_moves(game.header.mode).any(|kept| kept.progress.revision == game.progress.revision)
    }

    fn with_moves(&self, mode: Mode) -> impl Iterator<Item = &SavedGame> {
        self.0.iter().filter(move |game| game.header.mode == mode && game.has_moves()).take(MOST_KEPT)
    }
}
