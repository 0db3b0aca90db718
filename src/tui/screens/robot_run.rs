//! The robot's search, which it runs on the player's own board before a race.

use crate::maze::route::{Finder, Trace};
use crate::modes::AnyPlaythrough;
use crate::session::Game;
use crate::tui::boards::games::view_of_search;
use crate::tui::boards::{BoardView, Motion};
use crate::tui::context::Context;

const SEARCH_SECONDS: f64 = 1.7;
/// It rests on the goal, so that its path is seen whole.
const REST_SECONDS: f64 = 0.3;

pub struct RobotRun {
    trace: Trace,
    /// `None` if it was skipped, or the game had begun already.
    motion: Option<Motion>,
}

impl RobotRun {
    /// `None` unless the game is a race.
    pub fn of(game: &Game, context: &Context) -> Option<Self> {
        let puzzle = &game.solved().level.puzzle;
        let is_fresh = game.history().runs().iter().all(|run| run.playthrough.turns() == 0);
        game.solved().is_a_race().then(|| Self {
            trace: Trace::record(Finder::Robot, puzzle.course(), |cell| puzzle.worth(cell)),
            motion: is_fresh.then(|| Motion::new(SEARCH_SECONDS + REST_SECONDS, context)),
        })
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn is_running(&self, context: &Context) -> bool {
        self.motion.is_some_and(|motion| motion.seconds(context).is_some())
    }

    pub fn skip(&mut self) {
        self.motion = None;
    }

    /// `None` once it is over.
    pub fn view<'a>(&'a self, unplayed: &'a AnyPlaythrough, context: &Context) -> Option<BoardView<'a>> {
        let share = (self.motion?.seconds(context)? / SEARCH_SECONDS).min(1.0);
        let moment = (share * (self.trace.moments().len() - 1) as f64) as usize;
        Some(view_of_search(unplayed, &self.trace, moment))
    }
}
