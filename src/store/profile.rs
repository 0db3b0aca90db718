//! What the game knows of its player.

use std::collections::BTreeMap;

use super::folders::Folders;
use super::records::Records;
use super::saves::{SaveSlots, SavedGame};
use super::settings::Settings;
use crate::modes::Mode;

/// It is read once. Each change is then made here, and sent to the store as a request.
#[derive(Clone, Debug)]
pub struct Profile {
    pub folders: Folders,
    pub settings: Settings,
    pub records: Records,
    pub saves: BTreeMap<Mode, SaveSlots>,
}

impl Profile {
    /// A player who has not played yet.
    pub fn new(folders: Folders) -> Self {
        Self { folders, settings: Settings::default(), records: Records::default(), saves: BTreeMap::new() }
    }

    /// A mode's unfinished games, the latest first.
    pub fn saved_games(&self, mode: Mode) -> impl Iterator<Item = &SavedGame> {
        self.saves.get(&mode).into_iter().flat_map(SaveSlots::games)
    }
}
