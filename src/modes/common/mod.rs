//! What the three games are built from. Nothing here holds a game's own types.

pub(super) mod custom;
pub(super) mod description;
pub mod english;
pub(super) mod id;
pub(super) mod idea;
pub(super) mod limits;
pub(super) mod mode;
pub(super) mod narration;
pub(super) mod outcome;
pub(super) mod piece;
pub(super) mod refusal;
pub(super) mod words;
