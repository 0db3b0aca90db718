//! Why a picture could not be read.

use crate::formats::error::ReadError;
use crate::formats::lines::GRID_LIMIT;

/// When several readings fail, the player is told the last of these that any of them met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub(super) enum Refusal {
    #[error("it is all one colour")]
    Blank,
    #[error("it does not show straight walls on an even, square grid")]
    NoGrid,
    #[error("it has more detail than any maze, since {GRID_LIMIT}")]
    TooFine,
    #[error("it shows a grid, but not a maze of passages that join up")]
    NotAMaze,
    #[error("it is too small to show which colour is the wall")]
    TooSmall,
    #[error("what is drawn near pixel {x} across, {y} down is neither plain wall nor plain floor")]
    Unclear { x: usize, y: usize },
    #[error("its {0} is not one mark in one place")]
    ScatteredMark(&'static str),
    #[error("its {0} mark is not on the floor of the maze")]
    StrayMark(&'static str),
}

impl From<Refusal> for ReadError {
    fn from(refusal: Refusal) -> Self {
        unreadable(refusal)
    }
}

pub(super) fn unreadable(cause: impl std::fmt::Display) -> ReadError {
    ReadError::new(format!("this picture could not be read: {cause}"))
}
