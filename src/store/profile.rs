//! What the game knows of its player.

use super::drawings::Drawing;
use super::folders::Folders;
use super::keys_file::KeysFile;
use super::records::Records;
use super::saves::SavedGames;
use super::settings::Settings;

/// Each change is made here, and sent to the store as a request.
#[derive(Clone, Debug)]
pub struct Profile {
    pub folders: Folders,
    pub settings: Settings,
    pub keys: KeysFile,
    pub records: Records,
    pub saves: SavedGames,
    /// The latest first.
    pub drawings: Vec<Drawing>,
}

impl Profile {
    /// A player who has not played yet.
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            settings: Settings::default(),
            keys: KeysFile::default(),
            records: Records::default(),
            saves: SavedGames::default(),
            drawings: Vec::new(),
        }
    }
}
