//! Which game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::EnumCount)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Coin,
    Dungeon,
    Dragon,
}

impl Mode {
    pub const ALL: [Self; <Self as strum::EnumCount>::COUNT] = [Self::Coin, Self::Dungeon, Self::Dragon];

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
