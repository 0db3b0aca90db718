//! The enums that hold a level or a playthrough of whichever game is in hand.

pub(super) mod level;
pub(super) mod playthrough;
pub(super) mod recipe;
