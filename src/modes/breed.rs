//! The kinds of dragon. They are a choice for a custom level, so they stand outside the game that asks it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Breed {
    #[default]
    Stalker,
    Hunter,
    Swift,
}

impl Breed {
    pub const ALL: [Self; 3] = [Self::Stalker, Self::Hunter, Self::Swift];

    pub fn name(self) -> &'static str {
        match self {
            Self::Stalker => "stalker",
            Self::Hunter => "hunter",
            Self::Swift => "swift",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|breed| breed.name().eq_ignore_ascii_case(name))
    }

    /// What follows "the dragon is".
    pub(super) fn kind(self) -> &'static str {
        match self {
            Self::Stalker => "a stalker",
            Self::Hunter => "a hunter",
            Self::Swift => "swift",
        }
    }

    /// How it moves.
    pub fn rule(self) -> &'static str {
        match self {
            Self::Stalker => {
                "It only steps toward you, so walls trap it. Of two such steps, it takes the shorter way."
            }
            Self::Hunter => "It always takes the shortest way to you.",
            Self::Swift => {
                "It steps twice, but only toward you. Of two such steps, it takes the shorter way."
            }
        }
    }

    /// The same, for one line of a panel.
    pub fn rule_in_brief(self) -> &'static str {
        match self {
            Self::Stalker => "One step, toward you.",
            Self::Hunter => "Finds its way to you.",
            Self::Swift => "Two steps, toward you.",
        }
    }

    pub(super) fn steps_per_turn(self) -> usize {
        match self {
            Self::Stalker | Self::Hunter => 1,
            Self::Swift => 2,
        }
    }
}
