//! What the viewer can show: a line of play, or a search.

use std::sync::Arc;

use crate::app::Opening;
use crate::app::context::{Context, Next, Placement};
use crate::app::keys::{self, Binding};
use crate::app::play::Play;
use crate::app::task::Task;
use crate::game::{Mistake, Review};
use crate::maze::Cell;
use crate::maze::route::{Finder, Trace};
use crate::modes::AnyPlaythrough;
use crate::modes::Level;
use crate::session::SolvedLevel;

pub enum Reel {
    Game(GameReel),
    Search(SearchReel),
}

impl Reel {
    /// The last place on its timeline.
    pub(super) fn last(&self) -> usize {
        match self {
            Self::Game(game) => game.line.turns(),
            Self::Search(search) => search.trace().moments().len() - 1,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    Replay,
    Review,
    Solution { from: usize, proven: bool },
}

pub struct GameReel {
    pub kind: GameKind,
    pub solved: Arc<SolvedLevel>,
    pub line: AnyPlaythrough,
    /// `None` while it is being worked out, and for a solution.
    pub review: Option<Review>,
    /// The best route, while it is shown.
    pub ghost: Option<Box<AnyPlaythrough>>,
    reviewing: Option<Task<Review>>,
}

impl GameReel {
    pub(super) fn new(kind: GameKind, solved: Arc<SolvedLevel>, line: AnyPlaythrough) -> Self {
        Self { kind, solved, line, review: None, ghost: None, reviewing: None }
    }

    pub(super) fn begin(&mut self, context: &mut Context) {
        if !matches!(self.kind, GameKind::Solution { .. }) {
            let (line, is_proven) = (self.line.clone(), self.solved.verdict.is_proven());
            self.reviewing = Some(
                context.spawn(move |cancel| if is_proven { line.review(cancel) } else { Review::Unproven }),
            );
        }
    }

    /// Returns true if the review has just arrived.
    pub(super) fn take_review(&mut self) -> bool {
        Task::finish(&mut self.reviewing).map(|review| self.review = Some(review)).is_some()
    }

    pub fn mistakes(&self) -> &[Mistake] {
        match &self.review {
            Some(Review::Priced { mistakes, .. }) => mistakes,
            _ => &[],
        }
    }

    /// The place just before the next mistake, going round to the first after the last.
    pub(super) fn next_mistake(&self, at: usize) -> Option<usize> {
        let places = || self.mistakes().iter().map(|mistake| mistake.turn - 1);
        places().find(|&place| place > at).or_else(|| places().next())
    }

    pub(super) fn bindings(&self, at: usize) -> Vec<Binding> {
        let mut bindings = Vec::new();
        bindings.extend((!self.mistakes().is_empty()).then_some(keys::SWITCH.to("next mistake")));
        bindings
            .extend(self.line.standing(at).outcome.is_none().then_some(keys::CHOOSE.to("play from here")));
        if !matches!(self.kind, GameKind::Solution { .. }) {
            let ghost = |proven| keys::GHOST.to(if proven { "best route" } else { "best found" });
            bindings.extend(self.solved.verdict.plan().map(|plan| ghost(plan.proven)));
        }
        bindings
    }

    pub(super) fn toggle_ghost(&mut self) {
        let plan = self.solved.verdict.plan().filter(|_| self.ghost.is_none());
        self.ghost = plan.map(|plan| Box::new(self.solved.level.puzzle.start().continued(0, &plan.moves)));
    }

    pub(super) fn play_on(&self, at: usize) -> Next {
        Next::PlayOn(Box::new(Play::from_line(self.solved.clone(), &self.line, at)))
    }
}

/// Where a maze stands among the robot's own.
#[derive(Clone, Copy)]
pub struct Series {
    pub number: u8,
}

impl Series {
    pub const LENGTH: u8 = 3;
}

pub struct SearchReel {
    pub level: Level,
    pub finder: Finder,
    pub series: Option<Series>,
    /// In the order of [`Finder::ALL`].
    pub traces: Box<[Trace; 3]>,
}

impl SearchReel {
    pub(super) fn new(level: Level, finder: Finder, series: Option<Series>) -> Self {
        let rules = &level.puzzle;
        let traces =
            Finder::ALL.map(|finder| Trace::record(finder, rules.course(), |cell: Cell| rules.worth(cell)));
        Self { level, finder, series, traces: Box::new(traces) }
    }

    pub fn trace(&self) -> &Trace {
        &self.traces[self.finder as usize]
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let enter = match self.series {
            Some(Series { number: Series::LENGTH }) => "finish",
            Some(_) => "next maze",
            None => "play this level",
        };
        vec![keys::SWITCH.to("next solver"), keys::CHOOSE.to(enter)]
    }

    pub(super) fn go_on(&self, context: &mut Context) -> Next {
        let opening = match self.series {
            Some(Series { number: Series::LENGTH }) => return Next::Back,
            Some(Series { number }) => Opening::Robot {
                grid: self.level.puzzle.course().grid(),
                number: number + 1,
                seed: context.seed(),
            },
            None => Opening::Play(self.level.clone(), None),
        };
        Next::Open(opening, Placement::Instead)
    }
}
