//! Difficulties, and the IDs that name generated levels.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::mode::Mode;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumCount, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

/// A difficulty whose levels differ from an easier one's only in degree, so that its settings can be changed.
#[derive(Clone, Copy)]
pub enum BaseDifficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; <Self as strum::EnumCount>::COUNT] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
        }
    }

    /// `None` for Expert, which each game makes in a way of its own.
    pub(crate) fn base(self) -> Option<BaseDifficulty> {
        match self {
            Self::Easy => Some(BaseDifficulty::Easy),
            Self::Medium => Some(BaseDifficulty::Medium),
            Self::Hard => Some(BaseDifficulty::Hard),
            Self::Expert => None,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))
    }
}

/// Such as `dragon-hard-7`. It names the same level on every platform and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct LevelId {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.mode.name(), self.difficulty.name(), self.seed)
    }
}

const NO_DIFFICULTY: &str = "a level ID's difficulty is easy, medium, hard or expert, as in dragon-hard-7. \
    A campaign level has only a number, as in dragon-3";

impl FromStr for LevelId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.splitn(3, '-');
        let mode = parts.next().and_then(Mode::named);
        let difficulty = parts.next().and_then(Difficulty::named);
        let seed = parts.next().and_then(|seed| seed.parse().ok());
        Ok(Self {
            mode: mode.ok_or("a level ID starts with coin, dungeon or dragon, as in dragon-hard-7")?,
            difficulty: difficulty.ok_or(NO_DIFFICULTY)?,
            seed: seed
                .ok_or("a level ID ends with a seed, a whole number below 2^64, as in dragon-hard-7")?,
        })
    }
}

impl From<LevelId> for String {
    fn from(id: LevelId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for LevelId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// A seed for a random level, short enough to read out to a friend.
pub fn short_seed(chance: u64) -> u64 {
    chance % 1_000_000
}
