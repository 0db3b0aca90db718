//! What other copies of the program change too, and so is read afresh for each menu and each level.

use crate::app::context::Context;
use crate::app::task::Task;
use crate::session::PlayerData;
use crate::store::{Drawing, Records, SavedGames};

#[derive(Default)]
pub(super) struct SharedData {
    pub saves: SavedGames,
    pub drawings: Vec<Drawing>,
    pub records: Records,
    /// How many changes this copy had made to the records when it asked.
    changes_before: u64,
}

impl SharedData {
    pub fn read(context: &mut Context) -> Task<Self> {
        let changes_before = context.player.changes_to_records();
        context.ask_store(move |store| Self {
            saves: store.saved_games(),
            drawings: store.drawings(),
            records: store.records(),
            changes_before,
        })
    }

    pub fn give_to(self, player: &mut PlayerData) {
        player.profile.saves = self.saves;
        player.profile.drawings = self.drawings;
        player.adopt_records(self.records, self.changes_before);
    }
}
