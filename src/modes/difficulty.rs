//! How hard a generated level is.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumCount)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

/// A difficulty whose levels differ from an easier one's only in degree, so that its settings can be changed.
#[derive(Clone, Copy)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; <Self as strum::EnumCount>::COUNT] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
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
    pub(super) fn grade(self) -> Option<Grade> {
        match self {
            Self::Easy => Some(Grade::Easy),
            Self::Medium => Some(Grade::Medium),
            Self::Hard => Some(Grade::Hard),
            Self::Expert => None,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))
    }
}
