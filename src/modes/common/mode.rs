//! Which game, and what kinds of level can be generated.

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumCount,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Coin,
    Dungeon,
    Dragon,
}

impl Mode {
    pub const ALL: [Self; <Self as strum::EnumCount>::COUNT] = [Self::Coin, Self::Dungeon, Self::Dragon];

    /// As in commands, IDs and files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Coin => "Coin maze",
            Self::Dungeon => "Dungeon",
            Self::Dragon => "Dragon maze",
        }
    }

    /// The other games, beginning with the next.
    pub fn others(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().cycle().skip(self as usize + 1).take(Self::ALL.len() - 1)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LevelKind {
    /// It is played as a dragon maze with no dragon.
    Maze,
    #[serde(untagged)]
    Game(Mode),
}

impl LevelKind {
    pub const ALL: [Self; 4] =
        [Self::Game(Mode::Coin), Self::Game(Mode::Dungeon), Self::Game(Mode::Dragon), Self::Maze];

    /// The game whose rules it has.
    pub fn mode(self) -> Mode {
        match self {
            Self::Maze => Mode::Dragon,
            Self::Game(mode) => mode,
        }
    }

    /// As in commands and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Game(mode) => mode.name(),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Maze => "Maze",
            Self::Game(mode) => mode.title(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }
}

impl From<Mode> for LevelKind {
    fn from(mode: Mode) -> Self {
        Self::Game(mode)
    }
}
