//! How much of a puzzle a level is, by its own game's measure.

use serde::Serialize;

use super::any_playthrough::AnyPlaythrough;
use super::dragon::Effort;
use super::level::Puzzle;
use super::{coin, dragon, dungeon};
use crate::game::Cancel;

/// `None` past the budget, and for the depth of a level with no win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// How many paths are best.
    Paths(Option<u32>),
    /// The greedy walker's haul.
    Greedy(Option<u32>),
    Depth(Option<u32>),
}

impl Puzzle {
    pub fn measure(&self, cancel: &Cancel) -> Measure {
        match self.start() {
            AnyPlaythrough::Coin(unplayed) => {
                Measure::Paths(coin::count_best_paths(unplayed.level(), unplayed.end(), cancel))
            }
            AnyPlaythrough::Dungeon(unplayed) => Measure::Greedy(
                dungeon::greedy_walk(unplayed.level(), unplayed.end(), cancel).map(|walk| walk.haul),
            ),
            AnyPlaythrough::Dragon(unplayed) => {
                Measure::Depth(dragon::depth(unplayed.level(), unplayed.end().state, Effort::Full, cancel))
            }
        }
    }
}
