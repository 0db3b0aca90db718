//! What is kept of the player: settings, keys, bookmarks, records, ladders, replays, games in progress, descents and
//! unsaved drawings.

pub(super) mod bookmarks;
pub(super) mod descents;
pub(super) mod drawings;
pub(super) mod keys_file;
pub(super) mod ladder;
pub(super) mod records;
pub(super) mod saves;
pub(super) mod settings;
pub(super) mod stock;
