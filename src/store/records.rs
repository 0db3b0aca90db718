//! The player's own bests, totals and daily streak.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::{Fingerprint, Replay};
use crate::game::{Aim, Tally};
use crate::modes::Outcome;
use crate::modes::{Difficulty, LevelId, Mode};

/// The UTC date.
pub fn day_of(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

/// A mode's Medium level with the date as its seed, such as `dragon-medium-20261225`.
pub fn daily_id(mode: Mode, day: Date) -> LevelId {
    let seed = i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
    LevelId { mode, difficulty: Difficulty::Medium, seed: seed.unsigned_abs() }
}

/// How a run ended, and all that is needed to file it.
#[derive(Clone, Debug)]
pub struct Ending {
    pub run: String,
    pub fingerprint: Fingerprint,
    pub aim: Aim,
    /// The day on which the game began, which decides whether it was that day's daily level.
    pub begun: Date,
    pub replay: Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub score: u32,
    pub steps: u32,
    pub stars: u8,
}

impl Mark {
    pub fn tally(self) -> Tally {
        Tally { score: self.score, moves: self.steps }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub mode: Mode,
    pub title: String,
    pub played: Timestamp,
    /// Assisted wins count here, so that they advance the campaign.
    pub won: bool,
    pub record: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RunRecord {
    mode: Mode,
    difficulty: Option<Difficulty>,
    won: bool,
    perfect: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub played: usize,
    pub won: usize,
    pub perfect: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    levels: BTreeMap<Fingerprint, LevelRecord>,
    /// Kept by name and not as counts, so that a later ending of a run replaces an earlier one.
    runs: BTreeMap<String, RunRecord>,
    dailies: BTreeMap<Date, BTreeSet<Mode>>,
}

impl Records {
    /// Returns true if the ending set a record. Adding the same ending twice changes nothing.
    pub fn add(&mut self, ending: &Ending) -> bool {
        let (summary, id) = (&ending.replay.summary, ending.replay.id);
        let (mode, won) = (summary.mode, summary.outcome == Outcome::Won);
        let (difficulty, perfect) = (id.map(|id| id.difficulty), summary.stars == 3 && !summary.assisted);
        self.runs.insert(ending.run.clone(), RunRecord { mode, difficulty, won, perfect });
        if won && id == Some(daily_id(mode, ending.begun)) {
            self.dailies.entry(ending.begun).or_default().insert(mode);
        }

        let old = self.levels.get(&ending.fingerprint);
        let (old_mark, mark) = (
            old.and_then(|old| old.record),
            Mark { score: summary.score, steps: summary.steps, stars: summary.stars },
        );
        let is_record = won
            && !summary.assisted
            && old_mark.is_none_or(|old| ending.aim.compare(mark.tally(), old.tally()).is_gt());
        let level = LevelRecord {
            mode,
            title: summary.title.clone(),
            played: summary.played,
            won: won || old.is_some_and(|old| old.won),
            record: if is_record { Some(mark) } else { old_mark },
        };
        self.levels.insert(ending.fingerprint.clone(), level);
        is_record
    }

    pub fn level(&self, fingerprint: &Fingerprint) -> Option<&LevelRecord> {
        self.levels.get(fingerprint)
    }

    pub fn has_won(&self, fingerprint: &Fingerprint) -> bool {
        self.level(fingerprint).is_some_and(|level| level.won)
    }

    /// Every level played, the latest first.
    pub fn levels(&self) -> Vec<&LevelRecord> {
        let mut levels: Vec<&LevelRecord> = self.levels.values().collect();
        levels.sort_by_key(|level| std::cmp::Reverse(level.played));
        levels
    }

    /// A difficulty of `None` is every level without an ID: campaign, custom and loaded.
    pub fn totals(&self, mode: Mode, difficulty: Option<Difficulty>) -> Totals {
        let runs = self.runs.values().filter(|run| run.mode == mode && run.difficulty == difficulty);
        runs.fold(Totals::default(), |sum, run| Totals {
            played: sum.played + 1,
            won: sum.won + usize::from(run.won),
            perfect: sum.perfect + usize::from(run.perfect),
        })
    }

    pub fn has_won_daily(&self, mode: Mode, day: Date) -> bool {
        self.dailies.get(&day).is_some_and(|modes| modes.contains(&mode))
    }

    /// The days in a row on which a daily level was won. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.dailies.contains_key(&today)))
            .take_while(|day| self.dailies.contains_key(day))
            .count()
    }
}
