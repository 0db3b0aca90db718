//! Ladder levels that are made before they are wanted, so that the player does not wait for one.

use serde::{Deserialize, Serialize};

use super::ladder::Ladder;
use crate::game::Rung;
use crate::modes::Mode;
use crate::store::disk::shared_file::Document;
use crate::store::disk::versions::{self, StoredFileError, Versioned};
use crate::store::library::level_text::LevelText;

/// Every step that a rung can take, the likeliest first.
const STEPS: [i32; 4] = [1, 2, 0, -1];

/// At most one level for each game and rung.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Stock {
    levels: Vec<StockedLevel>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StockedLevel {
    pub mode: Mode,
    pub rung: Rung,
    pub level: LevelText,
}

impl Versioned for Stock {
    const VERSION: u64 = 2;
}

pub enum StockChange {
    Add(StockedLevel),
    Take(Mode, Rung),
}

impl Document for Stock {
    type Change = StockChange;

    fn parse(text: &str) -> Result<Self, StoredFileError> {
        versions::parse(text)
    }

    fn apply(&mut self, change: &StockChange) {
        match *change {
            StockChange::Add(ref new) if self.level(new.mode, new.rung).is_none() => {
                self.levels.push(new.clone())
            }
            StockChange::Add(_) => {}
            StockChange::Take(mode, rung) => self.levels.retain(|it| (it.mode, it.rung) != (mode, rung)),
        }
    }

    fn text(&self) -> String {
        versions::write(self)
    }
}

impl Stock {
    pub fn level(&self, mode: Mode, rung: Rung) -> Option<&LevelText> {
        self.levels.iter().find(|it| (it.mode, it.rung) == (mode, rung)).map(|it| &it.level)
    }

    /// The rungs that the player may want next and that have no level, the most urgent first.
    pub fn missing_rungs(&self, mode: Mode, ladder: &Ladder) -> Vec<Rung> {
        let wanted_now = ladder.waiting_level().is_none().then_some(0);
        let mut missing = Vec::new();
        for step in wanted_now.into_iter().chain(STEPS) {
            let rung = ladder.rung().moved_by(step);
            if !missing.contains(&rung) && self.level(mode, rung).is_none() {
                missing.push(rung);
            }
        }
        missing
    }
}
