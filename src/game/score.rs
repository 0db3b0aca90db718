//! Comparing results, and stars.

use std::cmp::Ordering;

/// What a won game came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    pub moves: u32,
}

/// What makes one win better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Richest,
    RichestThenFastest,
    Fastest,
}

impl Aim {
    /// `Greater` if `one` is the better win.
    pub fn compare(self, one: Tally, other: Tally) -> Ordering {
        let richer = one.score.cmp(&other.score);
        let faster = other.moves.cmp(&one.moves);
        match self {
            Self::Richest => richer,
            Self::RichestThenFastest => richer.then(faster),
            Self::Fastest => faster,
        }
    }

    /// The stars that a win earns.
    pub fn stars(self, win: Tally, best: Tally) -> u8 {
        let is_close = match self {
            Self::Fastest => win.moves <= (best.moves * 11).div_ceil(10),
            Self::Richest | Self::RichestThenFastest => {
                u64::from(win.score) * 100 >= u64::from(best.score) * 85
            }
        };
        if self.compare(win, best).is_ge() {
            3
        } else if is_close {
            2
        } else {
            1
        }
    }
}
