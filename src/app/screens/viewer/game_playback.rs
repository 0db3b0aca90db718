//! A game as the viewer shows it, with its mistakes and the best route.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::input::keys::{self, Binding};
use crate::app::navigation::destination::PlaybackKind;
use crate::app::task::Task;
use crate::game::{Mistake, Review};
use crate::modes::AnyPlaythrough;
use crate::session::SolvedLevel;

pub struct GamePlayback {
    pub kind: PlaybackKind,
    pub solved: Arc<SolvedLevel>,
    pub playthrough: AnyPlaythrough,
    /// `None` while it is being worked out, and for a solution.
    pub review: Option<Review>,
    /// The best route, while it is shown.
    pub ghost: Option<AnyPlaythrough>,
    reviewing: Option<Task<Review>>,
}

impl GamePlayback {
    pub(super) fn new(kind: PlaybackKind, solved: Arc<SolvedLevel>, playthrough: AnyPlaythrough) -> Self {
        Self { kind, solved, playthrough, review: None, ghost: None, reviewing: None }
    }

    pub fn is_solution(&self) -> bool {
        matches!(self.kind, PlaybackKind::Solution { .. })
    }

    /// A game that is not won can still be played on, so its better moves wait until the best route is asked for.
    pub fn names_better_moves(&self) -> bool {
        self.playthrough.end().is_won() || self.ghost.is_some()
    }

    /// Whether the run under review is not won, so that only its game may show the way, and count that as help.
    pub fn leaves_help_to_the_game(&self) -> bool {
        self.kind == PlaybackKind::Review && !self.playthrough.end().is_won()
    }

    pub(super) fn start_review(&mut self, context: &mut Context) {
        if self.is_solution() {
            return;
        }
        let playthrough = self.playthrough.clone();
        let is_proven = self.solved.verdict.is_proven();
        let review = move |cancel: &_| if is_proven { playthrough.review(cancel) } else { Review::Unproven };
        self.reviewing = Some(context.spawn(review));
    }

    /// Returns true if the review has just arrived.
    pub(super) fn receive_review(&mut self) -> bool {
        let Some(review) = Task::finish(&mut self.reviewing) else { return false };
        self.review = Some(review);
        true
    }

    pub fn mistakes(&self) -> &[Mistake] {
        match &self.review {
            Some(Review::Priced { mistakes, .. }) => mistakes,
            Some(Review::Unproven) | None => &[],
        }
    }

    /// The place just before the next mistake, going round to the first after the last.
    pub(super) fn next_mistake(&self, at: usize) -> Option<usize> {
        let places = || self.mistakes().iter().map(|mistake| mistake.turn - 1);
        places().find(|&place| place > at).or_else(|| places().next())
    }

    pub(super) fn bindings(&self, at: usize) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if !self.mistakes().is_empty() {
            bindings.push(keys::SWITCH.to("next mistake"));
        }
        if !self.playthrough.standing(at).is_over() {
            bindings.push(keys::CHOOSE.to("play on"));
        }
        if let Some(plan) = self.solved.verdict.plan()
            && !self.is_solution()
        {
            bindings.push(keys::GHOST.to(match plan.proven {
                _ if self.leaves_help_to_the_game() => "solution",
                true => "best route",
                false => "best found",
            }));
        }
        bindings
    }

    pub(super) fn toggle_ghost(&mut self) {
        self.ghost = match (&self.ghost, self.solved.verdict.plan()) {
            (None, Some(plan)) => Some(self.solved.level.puzzle.start().continued(0, &plan.moves)),
            _ => None,
        };
    }
}
