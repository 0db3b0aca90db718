//! Moves, and their letters.

use crate::maze::Direction;

/// The most moves in one run, and so in a replay.
pub const MAX_MOVES: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Step(Direction),
    Wait,
}

impl Move {
    pub const ALL: [Self; 5] = [
        Self::Step(Direction::North),
        Self::Step(Direction::East),
        Self::Step(Direction::South),
        Self::Step(Direction::West),
        Self::Wait,
    ];

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.letter() == letter.to_ascii_uppercase())
    }

    pub fn letter(self) -> char {
        self.direction().map_or('Z', Direction::letter)
    }

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Step(direction) => Some(direction),
            Self::Wait => None,
        }
    }
}

/// Moves as letters, such as `NNEZS`.
pub fn to_letters(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}
