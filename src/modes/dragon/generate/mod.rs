//! Random dragon mazes.

pub(super) mod carved;
pub(super) mod expert;
pub(super) mod sketch;
