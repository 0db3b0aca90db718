//! The kinds of dragon.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// How it moves, in a few words.
    pub fn rule(self) -> &'static str {
        match self {
            Self::Stalker => "Only steps toward you, so walls can trap it.",
            Self::Hunter => "Always takes the shortest way to you.",
            Self::Swift => "Two steps a turn, but only toward you.",
        }
    }

    pub(super) fn steps_per_turn(self) -> usize {
        match self {
            Self::Stalker | Self::Hunter => 1,
            Self::Swift => 2,
        }
    }
}
