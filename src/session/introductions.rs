//! Explaining each piece the first time that a player meets it.

use super::game::Game;
use super::player_data::PlayerData;
use super::recorder::Origin;
use crate::modes::Introduction;
use crate::store::{Records, RecordsChange};

/// Those that the player has not had. The campaign has tips for this, and other levels are asked for by name.
pub fn new_pieces(game: &Game, origin: Option<&Origin>, records: &Records) -> Vec<Introduction> {
    if !origin.is_some_and(Origin::is_measured) {
        return Vec::new();
    }
    let mut introductions = game.solved().level.puzzle.introductions();
    introductions.retain(|introduction| !records.has_met(introduction.piece));
    introductions
}

/// Returns the line to show, which the player has then had.
pub fn introduce(introduction: Introduction, player: &mut PlayerData) -> &'static str {
    player.change_records(RecordsChange::Met(introduction.piece));
    introduction.line
}
