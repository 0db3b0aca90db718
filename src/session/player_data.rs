//! The player's profile, and the changes to it that are on their way to the store.

use jiff::Timestamp;

use crate::maze::Dice;
use crate::modes::short_seed;
use crate::store::{Bookmark, Profile, Records, RecordsChange, Revision, Settings, StoreRequest};

pub struct PlayerData {
    pub profile: Profile,
    dice: Dice,
    /// Apart from `dice`, so that the next random level does not depend on how many moves were played.
    revision_dice: Dice,
    /// Apart from it too, since how many levels are made early depends on the time.
    ladder_dice: Dice,
    changes_to_records: u64,
    requests: Vec<StoreRequest>,
}

impl PlayerData {
    /// `seed` should differ between copies of the program, since the names of games come from it.
    pub fn new(profile: Profile, seed: u64) -> Self {
        Self {
            profile,
            dice: Dice::new(seed),
            revision_dice: Dice::new(!seed),
            ladder_dice: Dice::new(seed.wrapping_add(1 << 32)),
            changes_to_records: 0,
            requests: Vec::new(),
        }
    }

    pub fn request(&mut self, request: StoreRequest) {
        self.requests.push(request);
    }

    /// For the front end to hand to the store.
    pub fn take_requests(&mut self) -> Vec<StoreRequest> {
        std::mem::take(&mut self.requests)
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.profile.settings;
        change(&mut self.profile.settings);
        self.request(StoreRequest::Settings { old, new: self.profile.settings });
    }

    pub fn bookmark(&mut self, bookmark: Bookmark) {
        if self.profile.bookmarks.add(bookmark.clone()) {
            self.request(StoreRequest::Bookmark(bookmark));
        }
    }

    pub fn remember_choice(&mut self, list: &str, item: &str) {
        self.bookmark(Bookmark::Choice { list: list.to_owned(), item: item.to_owned() });
    }

    pub fn remember_answer(&mut self, field: &str, text: &str) {
        self.bookmark(Bookmark::Answer { field: field.to_owned(), text: text.to_owned() });
    }

    pub fn change_records(&mut self, change: RecordsChange) {
        self.profile.records.apply(&change);
        self.changes_to_records += 1;
        self.request(StoreRequest::Records(change));
    }

    /// How many there have been in this copy of the program.
    pub fn changes_to_records(&self) -> u64 {
        self.changes_to_records
    }

    /// Takes records that the store read after so many changes, unless there has been another since.
    pub fn adopt_records(&mut self, records: Records, changes_before: u64) {
        if changes_before == self.changes_to_records {
            self.profile.records = records;
        }
    }

    pub fn seed_for_the_ladder(&mut self) -> u64 {
        self.ladder_dice.word()
    }

    pub fn seed_for_a_level(&mut self) -> u64 {
        short_seed(self.dice.word())
    }

    pub(super) fn new_revision(&mut self) -> Revision {
        Revision((self.revision_dice.word() >> 32) as u32)
    }

    /// A name for a game, a run or a drawing that no other copy of the program will choose.
    pub fn unique_name(&mut self, now: Timestamp) -> String {
        format!("{}-{:08x}", now.strftime("%Y%m%d-%H%M%S"), self.dice.word() >> 32)
    }
}
