//! What both exact searches keep for each pattern: how good the best way to it is, and how many are as rich.

use crate::maze::route::Route;

/// Counting stops here.
pub const MOST_PATHS: u32 = 1_000_000;
/// More than the steps of any path.
const COIN_WEIGHT: u32 = 4096;

/// The answer of an exact search.
pub struct Richest {
    /// Of the richest paths, a shortest.
    pub route: Route,
    /// How many paths are as rich, up to [`MOST_PATHS`].
    pub paths: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Merit {
    /// The coins in the high bits, and in the low bits a number that falls with each step.
    rank: u32,
    pub ways: u32,
}

impl Merit {
    pub const OF_NO_PATH_YET: Self = Self { rank: COIN_WEIGHT - 1, ways: 1 };

    pub fn after(self, coins: u32, steps: u32) -> Self {
        Self { rank: self.rank + coins * COIN_WEIGHT - steps, ..self }
    }

    /// Takes in other ways to the same pattern. Returns true if the best of them is better than any so far.
    pub fn merge(&mut self, other: Self) -> bool {
        let is_better = other.rank > self.rank;
        if other.rank / COIN_WEIGHT == self.rank / COIN_WEIGHT {
            self.ways = (self.ways + other.ways).min(MOST_PATHS);
        } else if is_better {
            self.ways = other.ways;
        }
        self.rank = self.rank.max(other.rank);
        is_better
    }
}
