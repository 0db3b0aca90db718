//! Ladder levels that are made before they are wanted, so that the player does not wait for one.

use serde::{Deserialize, Serialize};

use super::ladder::Ladder;
use crate::game::Rung;
use crate::modes::Mode;
use crate::store::disk::versions::Versioned;
use crate::store::library::level_text::LevelText;

/// Every step that a rung can take, the likeliest first.
const STEPS: [i32; 4] = [1, 2, 0, -1];

/// At most one level for each game and rung.
#[derive(Default, Serialize, Deserialize)]
pub struct Stock {
    levels: Vec<StockedLevel>,
}

#[derive(Serialize, Deserialize)]
pub struct StockedLevel {
    pub mode: Mode,
    pub rung: Rung,
    pub level: LevelText,
}

impl Versioned for Stock {
    const VERSION: u64 = 1;
}

impl Stock {
    pub fn add(&mut self, stocked: StockedLevel) {
        if self.place_of(stocked.mode, stocked.rung).is_none() {
            self.levels.push(stocked);
        }
    }

    pub fn take(&mut self, mode: Mode, rung: Rung) -> Option<LevelText> {
        Some(self.levels.remove(self.place_of(mode, rung)?).level)
    }

    /// The rungs that the player may want next and that have no level, the most urgent first.
    pub fn missing_rungs(&self, mode: Mode, ladder: &Ladder) -> Vec<Rung> {
        let wanted_now = ladder.waiting_level().is_none().then_some(0);
        let mut missing = Vec::new();
        for step in wanted_now.into_iter().chain(STEPS) {
            let rung = ladder.rung().moved_by(step);
            if !missing.contains(&rung) && self.place_of(mode, rung).is_none() {
                missing.push(rung);
            }
        }
        missing
    }

    fn place_of(&self, mode: Mode, rung: Rung) -> Option<usize> {
        self.levels.iter().position(|level| level.mode == mode && level.rung == rung)
    }
}
