//! The ladder: its levels, what a game of one does to the player's rung, and how that is told.

use std::cmp::Ordering;

use super::game::Game;
use super::player::Player;
use crate::game::{Cancel, Cores, Rung};
use crate::maze::Dice;
use crate::modes::{Level, Mode};
use crate::store::{
    Attempt, Change, Fingerprint, Ladder, LadderChange, LevelText, Records, RecordsChange, RungMove,
    SaveHeader, SavedGame, StockChange, StockedLevel, Store,
};

/// The level that waits on the player's rung, or one from the stock, or else a new one. `None` only if cancelled.
pub(super) fn level(mode: Mode, store: &Store, seed: u64, cancel: &Cancel) -> Option<Level> {
    let records = store.records();
    let ladder = records.ladder(mode);
    let ready = ready_level(mode, ladder, store);
    if ladder.waiting_level().is_none() {
        store.queue(Change::Stock(StockChange::Take(mode, ladder.rung())));
    }
    ready.or_else(|| make_level(mode, ladder.rung(), seed, Cores::All, cancel))
}

/// The player's rung, if its next level has yet to be made.
pub fn rung_to_wait_for(mode: Mode, store: &Store) -> Option<Rung> {
    let records = store.records();
    let ladder = records.ladder(mode);
    ready_level(mode, ladder, store).is_none().then_some(ladder.rung())
}

fn ready_level(mode: Mode, ladder: &Ladder, store: &Store) -> Option<Level> {
    let read = |text: &LevelText| text.read(None).ok().filter(|level| level.mode() == mode);
    if let Some(waiting) = ladder.waiting_level() {
        return read(waiting);
    }
    // A stock that cannot be written would give the same level again and again.
    let is_new = |level: &Level| ladder.level(&Fingerprint::of(&level.puzzle)).is_none();
    read(store.stock().level(mode, ladder.rung())?).filter(is_new)
}

/// Makes a level for each rung that the player could be on next, unless it is cancelled.
/// It uses one core, so that no key waits for it.
pub fn make_ahead(mode: Mode, store: &Store, seed: u64, cancel: &Cancel) {
    let mut dice = Dice::new(seed);
    for rung in store.stock().missing_rungs(mode, store.records().ladder(mode)) {
        let Some(level) = make_level(mode, rung, dice.word(), Cores::One, cancel) else { return };
        store.queue(Change::Stock(StockChange::Add(StockedLevel {
            mode,
            rung,
            level: LevelText::of(&level),
        })));
        store.write();
    }
}

fn make_level(mode: Mode, rung: Rung, seed: u64, cores: Cores, cancel: &Cancel) -> Option<Level> {
    let puzzle = mode.climb_to(rung, seed, cores, cancel)?;
    Some(Level::new(puzzle).called(format!("Ladder, rung {rung}")))
}

pub fn choose_rung(mode: Mode, rung: Rung, player: &mut Player) {
    player.change_records(RecordsChange::Ladder(mode, LadderChange::Choose(rung)));
}

pub(super) fn begin(game: &Game, player: &mut Player) {
    let solved = game.solved();
    let ladder = player.profile.records.ladder(game.mode());
    if ladder.level(&solved.fingerprint).is_none() {
        let rung = solved.rung.unwrap_or(ladder.rung());
        change(game, LadderChange::Begin(solved.fingerprint.clone(), rung, solved.text.clone()), player);
    }
}

/// Only what is new is sent to the store, so that an undo does not write the records each time.
pub(super) fn note(game: &Game, more: Attempt, player: &mut Player) {
    let fingerprint = &game.solved().fingerprint;
    let known = player.profile.records.ladder(game.mode()).level(fingerprint);
    if known.is_some_and(|level| level.moved.is_none() && level.attempt.and(more) != level.attempt) {
        change(game, LadderChange::Note(fingerprint.clone(), more), player);
    }
}

/// Its level still waits, and beginning that again is a restart like any other.
pub fn note_discarding(saved: &SavedGame, player: &mut Player) {
    let SaveHeader { ladder, mode, level, .. } = &saved.header;
    if *ladder && let Ok(level) = level.read(None) {
        let note = LadderChange::Note(
            Fingerprint::of(&level.puzzle),
            Attempt { went_back: true, ..Attempt::default() },
        );
        player.change_records(RecordsChange::Ladder(*mode, note));
    }
}

pub(super) fn leave(game: &Game, player: &mut Player) {
    change(game, LadderChange::Leave(game.solved().fingerprint.clone()), player);
}

fn change(game: &Game, change: LadderChange, player: &mut Player) {
    player.change_records(RecordsChange::Ladder(game.mode(), change));
}

/// Where one level of the ladder stands.
pub struct LadderResult {
    attempt: Attempt,
    rungs: RungMove,
    /// If not, `rungs` is what leaving the level would do.
    is_settled: bool,
    pub is_first_at_the_top: bool,
}

impl LadderResult {
    /// `None` for a level that the ladder did not give.
    pub(super) fn of(game: &Game, records: &Records) -> Option<Self> {
        let ladder = records.ladder(game.mode());
        let level = ladder.level(&game.solved().fingerprint)?;
        Some(Self {
            attempt: level.attempt,
            rungs: ladder.move_by(level),
            is_settled: level.moved.is_some(),
            is_first_at_the_top: ladder.is_first_at_the_top(level),
        })
    }

    pub fn is_a_climb(&self) -> bool {
        self.rungs.to > self.rungs.from
    }

    /// Whether solving it would still raise the rung.
    pub fn can_still_climb(&self) -> bool {
        !self.is_settled && !self.attempt.had_help
    }

    /// The rung that leaving the level now would drop the player to.
    pub fn drop_on_leaving(&self) -> Option<Rung> {
        (!self.is_settled && self.rungs.to < self.rungs.from).then_some(self.rungs.to)
    }

    /// Such as "First try: up to rung 7."
    pub fn in_words(&self) -> String {
        let RungMove { from, to } = self.rungs;
        let cause = match self.attempt {
            Attempt { solved: true, had_help: true, .. } => "Solved with help",
            Attempt { solved: true, .. } if self.attempt.step() > 1 => "First try",
            Attempt { solved: true, .. } => "Solved",
            Attempt { won_short_of_best: true, .. } => "Short of the best",
            _ if self.is_settled => "Skipped",
            _ => "If you skip it",
        };
        match to.cmp(&from) {
            _ if self.is_first_at_the_top => format!("{cause}: that is the top of the ladder!"),
            Ordering::Greater => format!("{cause}: up to rung {to}."),
            Ordering::Equal => format!("{cause}: you stay on rung {to}."),
            Ordering::Less => format!("{cause}: down to rung {to}."),
        }
    }
}
