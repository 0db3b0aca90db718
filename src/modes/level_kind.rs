//! What a level is called, and what can be generated.

use serde::{Deserialize, Serialize};

use super::mode::Mode;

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
