//! The idea that hints are teaching, and how much of it has been told.

use super::command::Report;
use crate::game::Move;
use crate::maze::Cell;
use crate::modes::{AnyPlaythrough, Idea};

pub(super) struct Lesson {
    idea: Idea,
    /// The whole win that the idea was read from.
    route: Vec<Move>,
    /// The turn at which it was read.
    from: usize,
    has_told_the_place: bool,
}

impl Lesson {
    /// What to tell a player at a turn of a winning route. `None` once only the move is left.
    pub fn next_step(
        lesson: &mut Option<Self>,
        route: &AnyPlaythrough,
        turn: usize,
        is_proven: bool,
    ) -> Option<Report> {
        if !lesson.as_ref().is_some_and(|lesson| lesson.is_being_followed(route, turn)) {
            let earlier = lesson.take();
            let idea = route.idea(turn, is_proven)?;
            // A player who tries it another way is still on the same idea.
            let same = earlier.filter(|it| it.idea.gist == idea.gist && cell_of(&it.idea) == cell_of(&idea));
            let has_told_the_place =
                same.as_ref().is_some_and(|same| same.has_told_the_place && same.idea.place == idea.place);
            let route = route.moves().to_vec();
            *lesson = Some(Self { idea: idea.clone(), route, from: turn, has_told_the_place });
            if same.is_none() {
                return Some(Report::Idea(idea));
            }
        }
        lesson.as_mut()?.tell_the_place()
    }

    /// The idea's place, once that has been told, and until the idea is due to be done.
    pub fn marked_cell(&self, turn: usize) -> Option<Cell> {
        cell_of(&self.idea).filter(|_| self.has_told_the_place && turn < self.idea.turn)
    }

    fn is_being_followed(&self, route: &AnyPlaythrough, turn: usize) -> bool {
        // Whether to go straight to its place was worked out from where the player then stood.
        let is_stale = turn != self.from && self.idea.place.is_some() && !self.has_told_the_place;
        !is_stale && (self.from..self.idea.turn).contains(&turn) && self.route == route.moves()
    }

    fn tell_the_place(&mut self) -> Option<Report> {
        let place = self.idea.place.clone().filter(|_| !self.has_told_the_place)?;
        self.has_told_the_place = true;
        Some(Report::IdeaPlace(place))
    }
}

fn cell_of(idea: &Idea) -> Option<Cell> {
    idea.place.as_ref().map(|place| place.cell)
}
