//! The ladder's twenty rungs.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The least effort of each rung, and then the effort that levels made for the last stay under.
const LEAST_EFFORTS: [u32; 21] =
    [15, 20, 25, 33, 43, 56, 72, 94, 122, 159, 207, 269, 349, 454, 591, 768, 998, 1298, 1687, 2193, 2851];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Rung(u32);

#[derive(Debug, thiserror::Error)]
#[error("a rung is a whole number from {} to {}", Rung::LOWEST, Rung::HIGHEST)]
pub struct NoSuchRung;

impl Rung {
    pub const LOWEST: Self = Self(1);
    pub const HIGHEST: Self = Self(20);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    /// The highest whose least effort this reaches, or else the lowest.
    pub fn of_effort(effort: u32) -> Self {
        Self::all().rfind(|rung| rung.efforts().start <= effort).unwrap_or(Self::LOWEST)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// Those of the levels that are made for it.
    pub fn efforts(self) -> Range<u32> {
        LEAST_EFFORTS[self.0 as usize - 1]..LEAST_EFFORTS[self.0 as usize]
    }

    /// It stops at either end of the ladder.
    pub fn moved_by(self, step: i32) -> Self {
        Self(self.0.saturating_add_signed(step).clamp(Self::LOWEST.0, Self::HIGHEST.0))
    }
}

impl TryFrom<u32> for Rung {
    type Error = NoSuchRung;

    fn try_from(number: u32) -> Result<Self, NoSuchRung> {
        Self::all().find(|rung| rung.0 == number).ok_or(NoSuchRung)
    }
}

impl FromStr for Rung {
    type Err = NoSuchRung;

    fn from_str(text: &str) -> Result<Self, NoSuchRung> {
        text.parse::<u32>().or(Err(NoSuchRung))?.try_into()
    }
}

impl From<Rung> for u32 {
    fn from(rung: Rung) -> Self {
        rung.0
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
