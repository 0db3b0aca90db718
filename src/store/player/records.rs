//! What is kept of finished runs: a replay of each, and the player's bests, totals and daily streak.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::{Aim, Tally};
use crate::modes::{Difficulty, LevelId, Mode, Outcome};
use crate::store::disk::versions::Versioned;
use crate::store::library::daily::{DAILY_DIFFICULTIES, daily_id};
use crate::store::library::level_text::{Fingerprint, LevelText};

/// How a run ended, and all that is needed to record it.
#[derive(Clone, Debug)]
pub struct FinishedRun {
    pub name: String,
    pub fingerprint: Fingerprint,
    pub aim: Aim,
    /// The day on which the game began, which decides whether it was that day's daily level.
    pub begun: Date,
    /// The moves of the best win known, if the solver alone would not find so good a one.
    pub best_found: Option<String>,
    pub replay: Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonalBest {
    pub score: u32,
    pub steps: u32,
    pub stars: u8,
}

impl PersonalBest {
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
    pub record: Option<PersonalBest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_found: Option<String>,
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

type DailyWins = BTreeMap<Date, BTreeSet<Mode>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    levels: BTreeMap<Fingerprint, LevelRecord>,
    /// Kept by name and not as counts, so that a later ending of a run replaces an earlier one.
    runs: BTreeMap<String, RunRecord>,
    /// The Medium levels that were won on their day.
    dailies: DailyWins,
    #[serde(default)]
    expert_dailies: DailyWins,
}

impl Versioned for Records {
    const VERSION: u64 = 2;
}

impl Records {
    /// Returns true if the run set a record. Adding the same run twice changes nothing.
    pub fn add(&mut self, run: &FinishedRun) -> bool {
        let Replay { summary, id, .. } = &run.replay;
        let mode = summary.mode;
        let won = summary.outcome == Outcome::Won;
        let difficulty = id.map(|id| id.difficulty);
        let perfect = summary.stars == 3 && !summary.assisted;
        self.runs.insert(run.name.clone(), RunRecord { mode, difficulty, won, perfect });
        let is_daily = |difficulty| *id == Some(daily_id(mode, difficulty, run.begun));
        for (difficulty, wins) in
            DAILY_DIFFICULTIES.into_iter().zip([&mut self.dailies, &mut self.expert_dailies])
        {
            if won && is_daily(difficulty) {
                wins.entry(run.begun).or_default().insert(mode);
            }
        }
        self.add_to_level(run)
    }

    fn add_to_level(&mut self, run: &FinishedRun) -> bool {
        let summary = &run.replay.summary;
        let won = summary.outcome == Outcome::Won;
        let before = self.levels.get(&run.fingerprint);
        let old_best = before.and_then(|before| before.record);
        let is_better = old_best.is_none_or(|old| run.aim.compare(summary.tally(), old.tally()).is_gt());
        let is_record = won && !summary.assisted && is_better;
        let result = PersonalBest { score: summary.score, steps: summary.steps, stars: summary.stars };
        let level = LevelRecord {
            mode: summary.mode,
            title: summary.title.clone(),
            played: summary.played,
            won: won || before.is_some_and(|before| before.won),
            record: if is_record { Some(result) } else { old_best },
            best_found: run.best_found.clone().or_else(|| before?.best_found.clone()),
        };
        self.levels.insert(run.fingerprint.clone(), level);
        is_record
    }

    pub fn level(&self, fingerprint: &Fingerprint) -> Option<&LevelRecord> {
        self.levels.get(fingerprint)
    }

    pub fn stars(&self, fingerprint: &Fingerprint) -> u8 {
        self.level(fingerprint).and_then(|level| level.record).map_or(0, |record| record.stars)
    }

    pub fn has_won(&self, fingerprint: &Fingerprint) -> bool {
        self.level(fingerprint).is_some_and(|level| level.won)
    }

    /// Every level played, the latest first.
    pub fn levels(&self) -> Vec<(&Fingerprint, &LevelRecord)> {
        let mut levels: Vec<_> = self.levels.iter().collect();
        levels.sort_by_key(|(_, level)| std::cmp::Reverse(level.played));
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

    pub fn has_won_daily(&self, mode: Mode, difficulty: Difficulty, day: Date) -> bool {
        let wins = if difficulty == Difficulty::Expert { &self.expert_dailies } else { &self.dailies };
        wins.get(&day).is_some_and(|modes| modes.contains(&mode))
    }

    /// The days in a row on which a daily level was won. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let has_a_win = |day: &Date| self.dailies.contains_key(day) || self.expert_dailies.contains_key(day);
        let earlier_days = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
        usize::from(has_a_win(&today)) + earlier_days.take_while(has_a_win).count()
    }
}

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
