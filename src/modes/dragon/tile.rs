//! What a dragon maze's grid is made of.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tile {
    Wall,
    Floor,
    Key,
    Orb,
    Exit,
    /// Wall to the hero, until a dragon has smashed it.
    CrackedWall,
    /// Whoever steps on it swaps every gate.
    Plate,
    ShutGate,
    OpenGate,
}

impl Tile {
    /// What it is while the gates are swapped, or not.
    pub(super) fn with_gates(self, are_swapped: bool) -> Self {
        match self {
            Self::ShutGate if are_swapped => Self::OpenGate,
            Self::OpenGate if are_swapped => Self::ShutGate,
            other => other,
        }
    }

    pub fn is_gate(self) -> bool {
        matches!(self, Self::ShutGate | Self::OpenGate)
    }

    /// Whether it bars the hero's way, for now or for good.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::CrackedWall | Self::ShutGate)
    }
}
