//! A level with all that is worked out before the player sees it.

use std::sync::Arc;

use crate::game::{Cancel, Tally, Verdict};
use crate::maze::route::Finder;
use crate::modes::Level;
use crate::modes::Standing;
use crate::store::{Fingerprint, LevelText, campaign};

pub struct Solved {
    pub level: Level,
    pub verdict: Verdict,
    /// The robot's total, in a coin maze that has a path.
    pub robot: Option<u32>,
    /// Its place in the campaign, from 0.
    pub stage: Option<usize>,
    pub fingerprint: Fingerprint,
    pub(super) text: LevelText,
}

impl Solved {
    pub(super) fn new(level: Level, cancel: &Cancel) -> Arc<Self> {
        let robot =
            level.mode().features().races_the_robot.then(|| level.puzzle.route(Finder::Robot)).flatten();
        let fingerprint = Fingerprint::of(&level.puzzle);
        Arc::new(Self {
            verdict: level.puzzle.solve(cancel),
            robot: robot.map(|plan| plan.tally.score),
            stage: campaign(level.mode()).iter().position(|stage| stage.fingerprint == fingerprint),
            text: LevelText::of(&level),
            fingerprint,
            level,
        })
    }

    pub fn best(&self) -> Option<Tally> {
        self.verdict.plan().map(|plan| plan.tally)
    }

    pub fn best_label(&self) -> &'static str {
        if self.verdict.is_proven() { "Best" } else { "Best found" }
    }

    /// Where no win was known, any win is the best found.
    pub fn stars(&self, state: Standing) -> u8 {
        let (aim, win) = (self.level.puzzle.aim(), state.tally());
        if state.is_won() { aim.stars(win, self.best().unwrap_or(win)) } else { 0 }
    }
}
