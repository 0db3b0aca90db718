//! A level while it is drawn, and what the solvers tell its author.

pub(super) mod appraisal;
pub(super) mod brush;
pub(super) mod draft;
pub(super) mod sheet;
pub(super) mod tuning;
