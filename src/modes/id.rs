//! Modes, difficulties and level IDs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Coin,
    Dungeon,
    Dragon,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Coin, Self::Dungeon, Self::Dragon];

    /// As in commands, IDs and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Coin => "coin",
            Self::Dungeon => "dungeon",
            Self::Dragon => "dragon",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Coin => "Coin maze",
            Self::Dungeon => "Dungeon",
            Self::Dragon => "Dragon maze",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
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

impl FromStr for LevelId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.splitn(3, '-');
        let mut part = || parts.next().unwrap_or_default();
        Ok(Self {
            mode: Mode::named(part())
                .ok_or("a level ID starts with coin, dungeon or dragon, as in dragon-hard-7")?,
            difficulty: Difficulty::named(part())
                .ok_or("a level ID's difficulty is easy, medium or hard, as in dragon-hard-7")?,
            seed: part()
                .parse()
                .map_err(|_| "a level ID ends with a seed, a whole number below 2^64, as in dragon-hard-7")?,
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
