//! The four ways to step.

/// The steps that lead from one cell to another.
pub type Route = Vec<Direction>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The order in which a dragon or the thief settles a tie.
    pub const PREFERENCE: [Self; 4] = [Self::North, Self::South, Self::West, Self::East];

    /// By its name or its letter, in either case.
    pub fn named(word: &str) -> Option<Self> {
        let is_name = |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
        Self::ALL.into_iter().find(|direction| is_name(direction.name()))
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::North => "North",
            Self::East => "East",
            Self::South => "South",
            Self::West => "West",
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::North => 'N',
            Self::East => 'E',
            Self::South => 'S',
            Self::West => 'W',
        }
    }

    pub fn arrow(self) -> &'static str {
        match self {
            Self::North => "↑",
            Self::East => "→",
            Self::South => "↓",
            Self::West => "←",
        }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// This direction's place in a set of directions.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }
}
