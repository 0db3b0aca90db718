//! Every unfinished game, and which of them are worth offering.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::saved_game::{Revision, SavedGame};
use crate::modes::Mode;
use crate::store::level_text::LevelText;

/// The games with moves in them that each mode keeps.
const MOST_KEPT: usize = 6;

#[derive(Clone, Debug)]
pub struct SaveChange {
    /// The state that this one follows, unless the game had no save.
    pub replaces: Option<Revision>,
    /// `None` once the game is won, since there is then nothing to continue.
    pub game: Option<SavedGame>,
}

/// The latest first.
#[derive(Clone, Debug, Default)]
pub struct SavedGames(Vec<SavedGame>);

impl SaveChange {
    pub(super) fn revision(&self) -> Option<Revision> {
        self.game.as_ref().map(|game| game.progress.revision)
    }
}

impl SavedGames {
    pub(super) fn new(mut games: Vec<SavedGame>) -> Self {
        games.sort_by_key(|game| Reverse(game.progress.saved));
        Self(games)
    }

    /// A level that was only looked at is kept until the next change to any game.
    pub fn apply(&mut self, change: SaveChange) {
        let mut games = std::mem::take(&mut self.0);
        games.retain(|game| game.has_moves() && Some(game.progress.revision) != change.replaces);
        games.extend(change.game);
        *self = Self::new(games);
    }

    /// A level that was only looked at is offered only while no game of its mode has a move in it.
    pub fn of(&self, mode: Mode) -> impl Iterator<Item = &SavedGame> {
        let looked_at = self.0.iter().find(|game| game.header.mode == mode);
        self.with_moves(mode).chain(looked_at.filter(|_| self.with_moves(mode).next().is_none()))
    }

    pub fn latest(&self) -> Option<&SavedGame> {
        let latest_of_each = Mode::ALL.into_iter().filter_map(|mode| self.of(mode).next());
        latest_of_each.max_by_key(|game| game.progress.saved)
    }

    /// The latest game of a level that has a move in it, be that undone or before a restart.
    pub fn of_level(&self, level: &LevelText) -> Option<&SavedGame> {
        self.0.iter().find(|game| game.has_moves() && game.header.level.is_same_level(level))
    }

    /// A game as it is now, since another copy of the program may have played on.
    pub fn present_state_of<'a>(&'a self, known: &'a SavedGame) -> &'a SavedGame {
        let unchanged = self.0.iter().find(|game| game.progress.revision == known.progress.revision);
        let played_on = || self.0.iter().find(|game| game.header.name == known.header.name);
        unchanged.or_else(played_on).unwrap_or(known)
    }

    /// A time for a new save that puts it first, even if the clock has been put back.
    pub fn time_for_a_save(&self, now: Timestamp) -> Timestamp {
        let just_after =
            |game: &SavedGame| game.progress.saved.checked_add(std::time::Duration::from_nanos(1));
        self.0.first().and_then(|latest| just_after(latest).ok()).map_or(now, |earliest| earliest.max(now))
    }

    pub(super) fn is_worth_keeping(&self, game: &SavedGame) -> bool {
        self.with_moves(game.header.mode).any(|kept| kept.progress.revision == game.progress.revision)
    }

    fn with_moves(&self, mode: Mode) -> impl Iterator<Item = &SavedGame> {
        self.0.iter().filter(move |game| game.header.mode == mode && game.has_moves()).take(MOST_KEPT)
    }
}
