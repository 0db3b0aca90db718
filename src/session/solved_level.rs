//! A level with all that is worked out before the player sees it.

use std::sync::Arc;

use crate::game::{Cancel, Tally, Verdict};
use crate::maze::route::Finder;
use crate::modes::{Level, Standing};
use crate::store::{Fingerprint, LevelText, campaign};

pub struct SolvedLevel {
    pub level: Level,
    pub verdict: Verdict,
    /// The robot's total, where the player races it and it finds a path.
    pub robot: Option<u32>,
    /// Its place in the campaign, from 0.
    pub stage: Option<usize>,
    pub fingerprint: Fingerprint,
    pub text: LevelText,
}

impl SolvedLevel {
    pub fn new(level: Level, cancel: &Cancel) -> Arc<Self> {
        let verdict = level.puzzle.solve(cancel);
        let races_the_robot = level.mode().features().races_the_robot;
        let robot_route = if races_the_robot { level.puzzle.route(Finder::Robot) } else { None };
        let robot = robot_route.map(|plan| plan.tally.score);
        let fingerprint = Fingerprint::of(&level.puzzle);
        let stage = campaign(level.mode()).iter().position(|stage| stage.fingerprint == fingerprint);
        let text = LevelText::of(&level);
        Arc::new(Self { level, verdict, robot, stage, fingerprint, text })
    }

    pub fn best(&self) -> Option<Tally> {
        self.verdict.best()
    }

    pub fn best_label(&self) -> &'static str {
        if self.verdict.is_proven() { "Best" } else { "Best found" }
    }

    pub fn stars(&self, standing: Standing) -> u8 {
        if !standing.is_won() {
            return 0;
        }
        // Where no win was known, any win is the best found.
        let best = self.best().unwrap_or(standing.tally());
        self.level.puzzle.aim().stars(standing.tally(), best)
    }

    /// Why there is no solution to show.
    pub fn explain_no_win(&self) -> String {
        self.level.explain_no_win(&self.verdict)
    }

    /// What to do in this game, or why it cannot be done.
    pub fn instructions(&self) -> String {
        match self.best() {
            Some(best) => self.level.puzzle.start().instructions(best).to_owned(),
            None => self.explain_no_win(),
        }
    }

    /// What the level is about, for as long as there is nothing else to say.
    pub fn tip(&self) -> String {
        match &self.level.tip {
            Some(tip) if self.best().is_some() => tip.clone(),
            _ => self.instructions(),
        }
    }
}
