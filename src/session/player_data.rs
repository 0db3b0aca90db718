//! The player's profile, and the changes to it that are on their way to the store.

use jiff::Timestamp;

use super::solved_level::SolvedLevel;
use crate::maze::Dice;
use crate::modes::short_seed;
use crate::store::{Profile, SavedGame, StoreRequest};

pub struct PlayerData {
    pub profile: Profile,
    dice: Dice,
    requests: Vec<StoreRequest>,
}

impl PlayerData {
    /// `seed` should differ between copies of the program, since the names of games come from it.
    pub fn new(profile: Profile, seed: u64) -> Self {
        Self { profile, dice: Dice::new(seed), requests: Vec::new() }
    }

    pub fn request(&mut self, request: StoreRequest) {
        self.requests.push(request);
    }

    /// For the front end to hand to the store.
    pub fn take_requests(&mut self) -> Vec<StoreRequest> {
        std::mem::take(&mut self.requests)
    }

    /// The latest unfinished game of a level that has got anywhere.
    pub fn saved_game_of(&self, solved: &SolvedLevel) -> Option<&SavedGame> {
        self.profile
            .saved_games(solved.level.mode())
            .find(|saved| saved.turn > 0 && saved.level == solved.text)
    }

    pub fn seed_for_a_level(&mut self) -> u64 {
        short_seed(self.dice.word())
    }

    /// A name for a game or a run that no other copy of the program will choose.
    pub(super) fn unique_name(&mut self, now: Timestamp) -> String {
        format!("{}-{:08x}", now.strftime("%Y%m%d-%H%M%S"), self.dice.word() >> 32)
    }
}
