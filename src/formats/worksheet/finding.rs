//! What a solver makes of a level, for printing.

use crate::game::{Cancel, Obstacle, Verdict};
use crate::maze::route::Finder;
use crate::modes::{Level, Puzzle};

pub struct Finding {
    /// `None` for perfect play.
    pub finder: Option<Finder>,
    pub verdict: Verdict,
}

impl Finding {
    pub fn of(level: &Level, finder: Option<Finder>) -> Self {
        let verdict = match finder {
            Some(finder) => level.puzzle.route(finder).map_or(Verdict::NoWin(Obstacle::Walls), Verdict::Win),
            None => level.puzzle.solve(&Cancel::default()),
        };
        Self { finder, verdict }
    }

    /// Why it has no route.
    pub fn explain_no_win(&self, level: &Level) -> String {
        match self.finder {
            Some(_) => "There is no path from the start to a goal.".to_owned(),
            None => level.explain_no_win(&self.verdict),
        }
    }

    /// Why its route may not be one that can be played.
    pub fn caveat(&self, level: &Level) -> Option<&'static str> {
        let has_a_robot = matches!(&level.puzzle, Puzzle::Coin(maze) if maze.robot().is_some());
        (self.finder.is_some() && has_a_robot)
            .then_some("A route finder ignores R, so the game may not allow these moves.")
    }
}
