//! What is kept of finished runs: a replay of each, and the player's bests, totals, ladders and daily results.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::ladder::{Ladder, LadderChange};
use crate::game::{Aim, Tally};
use crate::modes::{Difficulty, LevelId, Mode, Outcome};
use crate::store::disk::shared_file::Document;
use crate::store::disk::versions::{self, StoredFileError, Versioned};
use crate::store::library::campaign::campaign;
use crate::store::library::daily::{Daily, day_of};
use crate::store::library::level_text::{Fingerprint, LevelText};

/// A daily level that was begun on its day may be solved this long after midnight, and still keep the streak.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

static UNCLIMBED: Ladder = Ladder::UNCLIMBED;

#[derive(Clone, Debug)]
pub enum RecordsChange {
    Run(Box<FinishedRun>),
    Ladder(Mode, LadderChange),
    /// The player has had this piece explained.
    Met(&'static str),
    /// The player has had help on this level.
    Helped(Fingerprint),
}

/// How a run ended, and all that is needed to record it.
#[derive(Clone, Debug)]
pub struct FinishedRun {
    pub name: String,
    pub fingerprint: Fingerprint,
    pub aim: Aim,
    /// The day whose daily level it was on, if any.
    pub daily: Option<Date>,
    pub begun: Timestamp,
    /// Whether it escaped, or won with the best score.
    pub is_solved: bool,
    /// The moves of the best win known, if the solver alone would not find so good a one.
    pub best_found: Option<String>,
    pub replay: Replay,
}

impl FinishedRun {
    /// It knows only of the help that this run had.
    fn daily_result(&self) -> DailyResult {
        let ReplaySummary { outcome, score, steps, stars, assisted, .. } = self.replay.summary;
        DailyResult { outcome, score, steps, stars, solved: self.is_solved, assisted }
    }

    fn is_within(&self, day: Date) -> bool {
        let ended = self.replay.summary.played;
        day_of(self.begun) == day && day_of(ended.checked_sub(GRACE).unwrap_or(ended)) <= day
    }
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

/// How a daily level went, as it is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub outcome: Outcome,
    pub score: u32,
    pub steps: u32,
    pub stars: u8,
    pub solved: bool,
    /// Help in any earlier run or game of the level counts too.
    pub assisted: bool,
}

impl DailyResult {
    pub fn tally(self) -> Tally {
        Tally { score: self.score, moves: self.steps }
    }

    /// A solve comes first, and then having had no help.
    fn beats(self, other: Self, aim: Aim) -> bool {
        let merits = |result: Self| (result.solved, !result.assisted);
        merits(self).cmp(&merits(other)).then(aim.compare(self.tally(), other.tally())).is_gt()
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
}

type DailyWins = BTreeMap<Date, BTreeSet<Mode>>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    levels: BTreeMap<Fingerprint, LevelRecord>,
    /// Kept by name and not as counts, so that a later ending of a run replaces an earlier one.
    runs: BTreeMap<String, RunRecord>,
    /// The daily levels that were solved on their day.
    dailies: DailyWins,
    /// More of those, from when a day had an Expert level too.
    #[serde(default)]
    expert_dailies: DailyWins,
    /// Those that were solved on a later day, which keeps no streak.
    #[serde(default)]
    late_dailies: DailyWins,
    /// The best win of each daily level.
    #[serde(default)]
    daily_results: BTreeMap<Date, BTreeMap<Mode, DailyResult>>,
    /// The levels on which help was ever taken, however they were opened. Any may be played as a daily level.
    #[serde(default)]
    helped: BTreeSet<Fingerprint>,
    #[serde(default)]
    ladders: BTreeMap<Mode, Ladder>,
    /// The pieces that have been explained.
    #[serde(default)]
    met: BTreeSet<String>,
}

impl Versioned for Records {
    const VERSION: u64 = 4;
}

impl Document for Records {
    type Change = RecordsChange;

    fn parse(text: &str) -> Result<Self, StoredFileError> {
        versions::parse(text)
    }

    fn apply(&mut self, change: &RecordsChange) {
        self.change(change);
    }

    fn text(&self) -> String {
        versions::write(self)
    }
}

impl Records {
    /// Making the same change twice changes nothing more.
    pub fn change(&mut self, change: &RecordsChange) {
        match change {
            RecordsChange::Run(run) => self.add(run),
            RecordsChange::Ladder(mode, change) => self.ladders.entry(*mode).or_default().apply(change),
            RecordsChange::Met(piece) => _ = self.met.insert((*piece).to_owned()),
            RecordsChange::Helped(level) => _ = self.helped.insert(level.clone()),
        }
    }

    fn add(&mut self, run: &FinishedRun) {
        let Replay { summary, id, .. } = &run.replay;
        let mode = summary.mode;
        let won = summary.outcome == Outcome::Won;
        let difficulty = id.map(|id| id.difficulty);
        let perfect = summary.stars == 3 && !summary.assisted;
        self.runs.insert(run.name.clone(), RunRecord { mode, difficulty, won, perfect });
        if let Some(day) = run.daily.filter(|_| won) {
            self.add_daily_win(Daily { mode, day }, run);
        }
        self.add_to_level(run);
    }

    fn add_daily_win(&mut self, daily: Daily, run: &FinishedRun) {
        let Daily { mode, day } = daily;
        if run.is_solved {
            let wins = if run.is_within(day) { &mut self.dailies } else { &mut self.late_dailies };
            wins.entry(day).or_default().insert(mode);
        }
        let result = self.with_earlier_help(run.daily_result(), daily, &run.fingerprint);
        if self.daily_result(daily).is_none_or(|kept| result.beats(kept, run.aim)) {
            self.daily_results.entry(day).or_default().insert(mode, result);
        }
    }

    /// Help afterwards takes nothing from a result that was reached without it.
    pub fn with_earlier_help(&self, result: DailyResult, daily: Daily, level: &Fingerprint) -> DailyResult {
        let unaided = DailyResult { assisted: false, ..result };
        if self.daily_result(daily) == Some(unaided) {
            return unaided;
        }
        DailyResult { assisted: result.assisted || self.has_had_help(level), ..result }
    }

    pub fn has_had_help(&self, level: &Fingerprint) -> bool {
        self.helped.contains(level)
    }

    pub fn daily_result(&self, Daily { mode, day }: Daily) -> Option<DailyResult> {
        self.daily_results.get(&day)?.get(&mode).copied()
    }

    /// The latest day first.
    pub fn daily_results(&self) -> impl Iterator<Item = (Daily, DailyResult)> {
        let days = self.daily_results.iter().rev();
        days.flat_map(|(&day, results)| results.iter().map(move |(&mode, &it)| (Daily { mode, day }, it)))
    }

    /// Whether adding a run would set a record.
    pub fn is_beaten_by(&self, run: &FinishedRun) -> bool {
        let summary = &run.replay.summary;
        let old_best = self.levels.get(&run.fingerprint).and_then(|level| level.record);
        let is_better = old_best.is_none_or(|old| run.aim.compare(summary.tally(), old.tally()).is_gt());
        summary.outcome == Outcome::Won && !summary.assisted && is_better
    }

    fn add_to_level(&mut self, run: &FinishedRun) {
        let summary = &run.replay.summary;
        let won = summary.outcome == Outcome::Won;
        let before = self.levels.get(&run.fingerprint);
        let old_best = before.and_then(|before| before.record);
        let result = PersonalBest { score: summary.score, steps: summary.steps, stars: summary.stars };
        let level = LevelRecord {
            mode: summary.mode,
            title: summary.title.clone(),
            played: summary.played,
            won: won || before.is_some_and(|before| before.won),
            record: if self.is_beaten_by(run) { Some(result) } else { old_best },
            best_found: run.best_found.clone().or_else(|| before?.best_found.clone()),
        };
        self.levels.insert(run.fingerprint.clone(), level);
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

    pub fn has_run(&self, name: &str) -> bool {
        self.runs.contains_key(name)
    }

    /// When a run last ended.
    pub fn last_played(&self) -> Option<Timestamp> {
        self.levels.values().map(|level| level.played).max()
    }

    pub fn campaign_wins(&self, mode: Mode) -> usize {
        campaign(mode).iter().filter(|stage| self.has_won(&stage.fingerprint)).count()
    }

    pub fn campaign_stars(&self, mode: Mode) -> usize {
        campaign(mode).iter().map(|stage| usize::from(self.stars(&stage.fingerprint))).sum()
    }

    pub fn totals(&self, mode: Mode) -> Totals {
        let runs = self.runs.values().filter(|run| run.mode == mode);
        Totals { played: runs.clone().count(), won: runs.filter(|run| run.won).count() }
    }

    pub fn ladder(&self, mode: Mode) -> &Ladder {
        self.ladders.get(&mode).unwrap_or(&UNCLIMBED)
    }

    pub fn has_met(&self, piece: &str) -> bool {
        self.met.contains(piece)
    }

    /// On its day, or later.
    pub fn has_solved_daily(&self, Daily { mode, day }: Daily) -> bool {
        let has_it = |wins: &DailyWins| wins.get(&day).is_some_and(|modes| modes.contains(&mode));
        [&self.dailies, &self.expert_dailies, &self.late_dailies].into_iter().any(has_it)
    }

    /// The days in a row on which a daily level was solved. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let yesterday = today.yesterday().map_or(0, |day| self.streak_that_ends_on(day));
        self.streak_that_ends_on(today).max(yesterday)
    }

    pub fn longest_streak(&self) -> usize {
        let days = self.dailies.keys().chain(self.expert_dailies.keys());
        let last_days = days.filter(|day| !day.tomorrow().is_ok_and(|next| self.keeps_the_streak(next)));
        last_days.map(|&day| self.streak_that_ends_on(day)).max().unwrap_or(0)
    }

    fn streak_that_ends_on(&self, last: Date) -> usize {
        let days = std::iter::successors(Some(last), |day| day.yesterday().ok());
        days.take_while(|&day| self.keeps_the_streak(day)).count()
    }

    fn keeps_the_streak(&self, day: Date) -> bool {
        self.dailies.contains_key(&day) || self.expert_dailies.contains_key(&day)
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
