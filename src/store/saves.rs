//! Games in progress.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::json::{self, Versioned};
use super::level_text::LevelText;
use crate::modes::{AnyPlaythrough, Level, LevelId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Tells this game from another on the same level.
    #[serde(rename = "game")]
    pub name: String,
    pub title: String,
    pub started: Timestamp,
    pub saved: Timestamp,
    pub id: Option<LevelId>,
    pub level: LevelText,
    pub runs: Vec<SavedRun>,
    /// The player's place: an index into `runs`, and the moves played of that run.
    pub run: usize,
    pub turn: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    pub moves: String,
    pub assisted: bool,
    pub name: Option<String>,
}

impl SavedGame {
    /// Plays every run again, so that a save can hold nothing that the rules do not allow.
    pub fn replay(&self) -> Result<(Level, Vec<AnyPlaythrough>), Fault> {
        let level = self.level.read(self.id).map_err(Fault::damaged)?;
        let mut playthroughs = Vec::new();
        for run in &self.runs {
            if !run.name.as_deref().is_none_or(is_safe_as_a_file_name) {
                return Err(Fault::damaged("a run's name may hold only letters, digits and dashes"));
            }
            playthroughs.push(level.puzzle.start().with_letters(&run.moves).map_err(Fault::damaged)?);
        }
        if playthroughs.get(self.run).is_none_or(|playthrough| self.turn > playthrough.turns()) {
            return Err(Fault::damaged("it stands at a turn that was never played"));
        }
        Ok((level, playthroughs))
    }

    fn has_moves(&self) -> bool {
        self.runs.iter().any(|run| !run.moves.is_empty())
    }
}

fn is_safe_as_a_file_name(name: &str) -> bool {
    name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
}

/// A mode's game in progress, and the one that it replaced.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveSlots {
    // Named as required, or else any JSON object with a version would pass for an empty save.
    #[serde(deserialize_with = "Option::deserialize")]
    current: Option<SavedGame>,
    previous: Option<SavedGame>,
}

impl Versioned for SaveSlots {
    const VERSION: u64 = 1;
}

impl SaveSlots {
    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        let slots: Self = json::parse(text)?;
        for game in slots.games() {
            game.replay()?;
        }
        Ok(slots)
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.current.iter().chain(&self.previous)
    }

    /// A level that was only looked at never pushes out one that was played.
    pub fn keep(&mut self, game: SavedGame) {
        let is_displacing =
            self.current.as_ref().is_some_and(|current| current.name != game.name && current.has_moves());
        if is_displacing && !game.has_moves() {
            return;
        }
        self.previous.take_if(|previous| previous.name == game.name);
        let displaced = self.current.replace(game);
        if is_displacing {
            self.previous = displaced;
        }
    }

    pub fn forget(&mut self, name: &str) {
        self.previous.take_if(|previous| previous.name == name);
        if self.current.take_if(|current| current.name == name).is_some() {
            self.current = self.previous.take();
        }
    }
}
