//! Each game's words and features, found by its mode.

use super::features::Features;
use super::level::Level;
use super::mode::Mode;
use super::words::Words;
use super::{coin, dragon, dungeon};
use crate::game::Verdict;

impl Mode {
    pub fn words(self) -> &'static dyn Words {
        match self {
            Self::Coin => &coin::CoinWords,
            Self::Dungeon => &dungeon::DungeonWords,
            Self::Dragon => &dragon::DragonWords,
        }
    }

    pub fn features(self) -> Features {
        match self {
            Self::Coin => coin::FEATURES,
            Self::Dungeon => dungeon::FEATURES,
            Self::Dragon => dragon::FEATURES,
        }
    }
}

impl Level {
    /// Why it has no solution to show.
    pub fn explain_no_win(&self, verdict: &Verdict) -> String {
        self.mode().words().no_win(verdict, self.puzzle.limit())
    }
}
