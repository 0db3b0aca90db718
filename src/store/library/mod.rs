//! Where levels come from: the campaign, the day, folders, and whatever the player names.

pub(super) mod campaign;
pub(super) mod daily;
pub(super) mod edited_file;
pub(super) mod level_text;
pub(super) mod listing;
pub(super) mod open;
