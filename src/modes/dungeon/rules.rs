//! How a dungeon is played.

use super::{Dungeon, solve};
use crate::game::{Aim, Cancel, Event, Move, Outcome, Position, Refusal, Rules, State, Verdict};
use crate::maze::{Cell, Course};

impl Rules for Dungeon {
    fn course(&self) -> &Course {
        &self.course
    }

    fn aim(&self) -> Aim {
        Aim::RichestThenFastest
    }

    fn worth(&self, cell: Cell) -> u32 {
        self.treasure(cell).worth()
    }

    fn limit(&self) -> Option<u32> {
        self.torch
    }

    fn begin(&self) -> State {
        State { score: self.worth(self.course.start), ..State::at(self.course.start) }
    }

    fn step(&self, from: Position<'_>, step: Move, events: &mut Vec<Event>) -> Result<State, Refusal> {
        let direction = step.direction().ok_or(Refusal::NoWaiting)?;
        let player = self.course.maze.step(from.state.player, direction).ok_or(Refusal::Wall)?;
        let found = if from.has_visited(player) { 0 } else { self.worth(player) };
        events.extend((found > 0).then_some(Event::Collected(found)));
        let turn = from.state.turn + 1;
        let outcome = if self.course.is_goal(player) {
            Some(Outcome::Won)
        } else {
            (self.torch == Some(turn)).then_some(Outcome::OutOfTime)
        };
        Ok(State { player, turn, score: from.state.score + found, foe: None, outcome })
    }

    fn solve(&self, from: Position<'_>, cancel: &Cancel) -> Verdict {
        solve::best_haul(self, from, cancel)
    }
}
