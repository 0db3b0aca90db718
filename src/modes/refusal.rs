//! Why a move, or a string of moves, cannot be played in a game of any mode.

use super::{coin, dragon, dungeon};
use crate::game::Refused;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnyRefusal {
    #[error(transparent)]
    Coin(#[from] Refused<coin::Refusal>),
    #[error(transparent)]
    Dungeon(#[from] Refused<dungeon::Refusal>),
    #[error(transparent)]
    Dragon(#[from] Refused<dragon::Refusal>),
}

/// Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("move {number} is {letter:?}, but the moves are N, E, S, W and Z (wait)")]
    Unknown { number: usize, letter: char },
    #[error("move {number} ({letter}) is refused: {refusal}")]
    Refused { number: usize, letter: char, refusal: AnyRefusal },
    #[error("there are more moves than the limit of 2,000,000")]
    TooMany,
}
