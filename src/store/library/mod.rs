//! Where levels come from: the campaign, the day, packs, and whatever the player names.

pub(super) mod campaign;
pub(super) mod daily;
pub(super) mod edited_file;
pub(super) mod level_text;
pub(super) mod open;
pub(super) mod pack;
pub(super) mod sharing;
pub(super) mod shelf;
mod trash;
