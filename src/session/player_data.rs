//! The player's profile, and the changes to it that are on their way to the store.

use jiff::Timestamp;

use crate::maze::Dice;
use crate::modes::short_seed;
use crate::store::{Profile, Revision, Settings, StoreRequest};

pub struct PlayerData {
    pub profile: Profile,
    dice: Dice,
    /// Apart from `dice`, so that the next random level does not depend on how many moves were played.
    revision_dice: Dice,
    requests: Vec<StoreRequest>,
}

impl PlayerData {
    /// `seed` should differ between copies of the program, since the names of games come from it.
    pub fn new(profile: Profile, seed: u64) -> Self {
        Self { profile, dice: Dice::new(seed), revision_dice: Dice::new(!seed), requests: Vec::new() }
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
