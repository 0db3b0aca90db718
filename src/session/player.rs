//! The player's profile. A change is made here at once, and queued for the store.

use std::time::Duration;

use jiff::Timestamp;

use crate::maze::Dice;
use crate::modes::short_seed;
use crate::store::{
    Bookmark, Change, Drawing, Profile, Records, RecordsChange, Revision, SaveChange, SavedDescent,
    SavedGames, Settings, SettingsChange, Store,
};

pub struct Player {
    pub profile: Profile,
    pub store: Store,
    dice: Dice,
    /// Apart from `dice`, so that the next random level does not depend on how much was done before it.
    other_dice: Dice,
    /// How often this copy of the program has changed the records, the saves or the descent.
    changes: u64,
}

/// The part of a profile that other copies of the program change too.
pub struct SharedData {
    records: Records,
    saves: SavedGames,
    drawings: Vec<Drawing>,
    descent: Option<SavedDescent>,
    changes_before: u64,
}

impl Player {
    /// `seed` should differ between copies of the program, since the names of games come from it.
    pub fn new(store: Store, seed: u64) -> Self {
        Self {
            profile: store.profile(),
            store,
            dice: Dice::new(seed),
            other_dice: Dice::new(!seed),
            changes: 0,
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.profile.settings;
        change(&mut self.profile.settings);
        self.store.queue(Change::Settings(SettingsChange { old, new: self.profile.settings }));
    }

    pub fn bookmark(&mut self, bookmark: Bookmark) {
        if self.profile.bookmarks.add(bookmark.clone()) {
            self.store.queue(Change::Bookmark(bookmark));
        }
    }

    pub fn remember_choice(&mut self, list: &str, item: &str) {
        self.bookmark(Bookmark::Choice { list: list.to_owned(), item: item.to_owned() });
    }

    pub fn remember_answer(&mut self, field: &str, text: &str) {
        self.bookmark(Bookmark::Answer { field: field.to_owned(), text: text.to_owned() });
    }

    pub fn change_records(&mut self, change: RecordsChange) {
        self.profile.records.change(&change);
        self.changes += 1;
        self.store.queue(Change::Records(change));
    }

    pub fn change_saves(&mut self, change: SaveChange) {
        self.profile.saves.apply(&change);
        self.changes += 1;
        self.store.queue(Change::Save(change));
    }

    pub(super) fn keep_descent(&mut self, descent: &SavedDescent) {
        self.profile.descent = Some(descent.clone());
        self.changes += 1;
        self.store.queue(Change::Descent(Box::new(descent.clone())));
    }

    /// The work of reading the shared data again, which any thread may do.
    pub fn rereading(&self) -> impl FnOnce() -> SharedData + Send + use<> {
        let store = self.store.clone();
        let changes_before = self.changes;
        move || SharedData {
            records: store.records(),
            saves: store.latest_saves(),
            drawings: store.drawings(),
            descent: store.latest_descent(),
            changes_before,
        }
    }

    /// Records, saves and the descent are not taken if they may lack a change that was made meanwhile.
    pub fn adopt(&mut self, shared: SharedData) {
        self.profile.drawings = shared.drawings;
        if shared.changes_before == self.changes {
            self.profile.records = shared.records;
            self.profile.saves = shared.saves;
            self.profile.descent = shared.descent;
        }
    }

    pub fn seed_for_a_level(&mut self) -> u64 {
        short_seed(self.dice.word())
    }

    pub fn seed_for_the_stock(&mut self) -> u64 {
        self.other_dice.word()
    }

    pub(super) fn new_revision(&mut self) -> Revision {
        Revision((self.other_dice.word() >> 32) as u32)
    }

    /// A name for a game, a run or a drawing that no other copy of the program will choose.
    pub fn unique_name(&mut self, now: Timestamp) -> String {
        format!("{}-{:08x}", now.strftime("%Y%m%d-%H%M%S"), self.other_dice.word() >> 32)
    }

    /// One that makes it the last thing played, even if the clock has been put back.
    pub(super) fn time_for_a_save(&self, now: Timestamp) -> Timestamp {
        let latest = self.profile.saves.iter().next().map(|game| game.progress.saved);
        let just_after = latest.and_then(|latest| latest.checked_add(Duration::from_nanos(1)).ok());
        [just_after, self.profile.records.last_played()].into_iter().flatten().fold(now, Timestamp::max)
    }
}
