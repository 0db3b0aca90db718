//! A player's place on one game's ladder, and how each level moves it.

use serde::{Deserialize, Serialize};

use crate::game::Rung;
use crate::store::library::level_text::{Fingerprint, LevelText};

/// Of the levels that are done. One that waits is always kept.
const MOST_DONE_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    rung: Rung,
    /// Only climbing raises it, not choosing.
    highest: Rung,
    /// The latest last. Those that are done stay, so that another copy of the game cannot count one again.
    levels: Vec<LadderLevel>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LadderLevel {
    fingerprint: Fingerprint,
    rung: Rung,
    level: LevelText,
    pub attempt: Attempt,
    /// `None` until it is solved or left.
    pub moved: Option<RungMove>,
}

/// What has ever been done on a level. No undo or restart takes it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub had_help: bool,
    /// By undo, rewind or restart, or by an ending that leaves no other way on.
    pub went_back: bool,
    pub won_short_of_best: bool,
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RungMove {
    pub from: Rung,
    pub to: Rung,
}

/// Each can be made twice, by this copy of the game or another, and then changes nothing more.
#[derive(Clone, Debug)]
pub enum LadderChange {
    Choose(Rung),
    Begin(Fingerprint, Rung, LevelText),
    /// Solving a level moves the rung at once.
    Note(Fingerprint, Attempt),
    /// For the next level.
    Leave(Fingerprint),
}

impl Attempt {
    /// How many rungs it is worth.
    pub fn step(self) -> i32 {
        match self {
            Self { solved: true, had_help: true, .. } => 0,
            Self { solved: true, went_back: false, won_short_of_best: false, .. } => 2,
            Self { solved: true, .. } => 1,
            Self { won_short_of_best: true, .. } => 0,
            _ => -1,
        }
    }

    pub fn and(self, more: Self) -> Self {
        Self {
            had_help: self.had_help || more.had_help,
            went_back: self.went_back || more.went_back,
            won_short_of_best: self.won_short_of_best || more.won_short_of_best,
            solved: self.solved || more.solved,
        }
    }
}

impl Default for Ladder {
    fn default() -> Self {
        Self::UNCLIMBED
    }
}

impl Ladder {
    pub(super) const UNCLIMBED: Self = Self { rung: Rung::LOWEST, highest: Rung::LOWEST, levels: Vec::new() };

    pub fn rung(&self) -> Rung {
        self.rung
    }

    pub fn highest(&self) -> Rung {
        self.highest
    }

    pub fn level(&self, fingerprint: &Fingerprint) -> Option<&LadderLevel> {
        self.levels.iter().find(|level| level.fingerprint == *fingerprint)
    }

    /// The level of the player's rung that was begun, and neither solved nor left.
    pub fn waiting_level(&self) -> Option<&LevelText> {
        let is_waiting = |level: &&LadderLevel| level.moved.is_none() && level.rung == self.rung;
        self.levels.iter().rfind(is_waiting).map(|waiting| &waiting.level)
    }

    /// Whether it was solved on the top rung without help, as no other that is remembered has been.
    pub fn is_first_at_the_top(&self, level: &LadderLevel) -> bool {
        let is_at_the_top = |level: &&LadderLevel| level.rung == Rung::HIGHEST && level.attempt.step() > 0;
        self.levels.iter().find(is_at_the_top) == Some(level)
    }

    /// How the rung has moved by a level, or else how it would if the player left that level now.
    pub fn move_by(&self, level: &LadderLevel) -> RungMove {
        let step = level.attempt.step();
        let reached = level.rung.moved_by(step);
        // The player may have left the level's rung meanwhile. It then moves them only if it leads higher.
        let counts = level.rung == self.rung || (step > 0 && reached > self.rung);
        level.moved.unwrap_or(RungMove { from: self.rung, to: if counts { reached } else { self.rung } })
    }

    pub(super) fn apply(&mut self, change: &LadderChange) {
        match change {
            LadderChange::Choose(rung) => self.rung = *rung,
            LadderChange::Begin(fingerprint, rung, level) => self.begin(fingerprint, *rung, level),
            LadderChange::Note(fingerprint, more) => self.note(fingerprint, *more),
            LadderChange::Leave(fingerprint) => self.finish(fingerprint),
        }
    }

    fn begin(&mut self, fingerprint: &Fingerprint, rung: Rung, level: &LevelText) {
        if self.level(fingerprint).is_some() {
            return;
        }
        let (fingerprint, level) = (fingerprint.clone(), level.clone());
        self.levels.push(LadderLevel { fingerprint, rung, level, attempt: Attempt::default(), moved: None });
    }

    fn note(&mut self, fingerprint: &Fingerprint, more: Attempt) {
        let Some(place) = self.place_of_unfinished(fingerprint) else { return };
        self.levels[place].attempt = self.levels[place].attempt.and(more);
        if more.solved {
            self.finish(fingerprint);
        }
    }

    fn finish(&mut self, fingerprint: &Fingerprint) {
        let Some(place) = self.place_of_unfinished(fingerprint) else { return };
        let moved = self.move_by(&self.levels[place]);
        let LadderLevel { rung, attempt, .. } = self.levels[place];
        if attempt.step() > 0 {
            self.highest = self.highest.max(rung.moved_by(attempt.step()));
        }
        self.rung = moved.to;
        let done = LadderLevel { moved: Some(moved), ..self.levels.remove(place) };
        self.forget_the_oldest_done();
        self.levels.push(done);
    }

    fn forget_the_oldest_done(&mut self) {
        let is_done = |level: &LadderLevel| level.moved.is_some();
        if self.levels.iter().filter(|level| is_done(level)).count() >= MOST_DONE_KEPT
            && let Some(oldest) = self.levels.iter().position(is_done)
        {
            self.levels.remove(oldest);
        }
    }

    fn place_of_unfinished(&self, fingerprint: &Fingerprint) -> Option<usize> {
        self.levels.iter().position(|level| level.fingerprint == *fingerprint && level.moved.is_none())
    }
}
