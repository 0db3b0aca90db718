//! Games in progress.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::LevelText;
use super::json::{self, Fault};
use crate::game::to_letters;
use crate::modes::{History, Run};
use crate::modes::{Level, LevelId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// Tells this game from another on the same level.
    pub game: String,
    pub title: String,
    pub started: Timestamp,
    pub saved: Timestamp,
    pub id: Option<LevelId>,
    pub level: LevelText,
    #[serde(flatten)]
    pub history: SavedHistory,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedHistory {
    runs: Vec<SavedRun>,
    run: usize,
    pub turn: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedRun {
    moves: String,
    assisted: bool,
    name: Option<String>,
}

impl From<&History> for SavedHistory {
    fn from(history: &History) -> Self {
        let save = |run: &Run| SavedRun {
            moves: to_letters(run.playthrough.moves()),
            assisted: run.assisted,
            name: run.name.clone(),
        };
        Self {
            runs: history.runs().iter().map(save).collect(),
            run: history.run_index(),
            turn: history.turn(),
        }
    }
}

impl Save {
    /// Plays every run again, so a save can hold nothing that the rules do not allow.
    pub fn restore(&self) -> Result<(Level, History), Fault> {
        let level = self.level.read(self.id).map_err(Fault::damaged)?;
        let restore = |run: &SavedRun| {
            // The name becomes a replay's file name.
            if run.name.iter().any(|name| !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')) {
                return Err(Fault::damaged("a run's name may hold only letters, digits and dashes"));
            }
            let line = level.puzzle.start().with_letters(&run.moves).map_err(Fault::damaged)?;
            Ok(Run { playthrough: line, assisted: run.assisted, name: run.name.clone() })
        };
        let SavedHistory { runs, run, turn } = &self.history;
        let history = History::resume(runs.iter().map(restore).collect::<Result<_, _>>()?, *run, *turn);
        Ok((level, history.ok_or_else(|| Fault::damaged("it stands at a turn that was never played"))?))
    }

    fn has_moves(&self) -> bool {
        self.history.runs.iter().any(|run| !run.moves.is_empty())
    }
}

/// A mode's game in progress, and the one that it replaced.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slots {
    // Named as required, or else any JSON object with a version would pass for an empty save.
    #[serde(deserialize_with = "Option::deserialize")]
    pub current: Option<Save>,
    pub previous: Option<Save>,
}

impl Slots {
    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        let slots: Self = json::parse(text)?;
        slots.current.iter().chain(&slots.previous).try_for_each(|save| save.restore().map(drop))?;
        Ok(slots)
    }

    /// A level that was only looked at never pushes out one that was played.
    pub fn keep(&mut self, save: Save) {
        let is_displacing =
            self.current.as_ref().is_some_and(|current| current.game != save.game && current.has_moves());
        if is_displacing && !save.has_moves() {
            return;
        }
        self.previous.take_if(|previous| previous.game == save.game);
        let displaced = self.current.replace(save);
        if is_displacing {
            self.previous = displaced;
        }
    }

    /// The kept game that `is_wanted`, if it has got anywhere.
    pub fn find(&self, is_wanted: impl Fn(&Save) -> bool) -> Option<&Save> {
        self.current.iter().chain(&self.previous).find(|save| save.history.turn > 0 && is_wanted(save))
    }

    pub fn forget(&mut self, game: &str) {
        self.previous.take_if(|previous| previous.game == game);
        if self.current.take_if(|current| current.game == game).is_some() {
            self.current = self.previous.take();
        }
    }
}
