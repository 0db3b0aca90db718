//! The dungeon as a game like any other.

use super::level::Dungeon;
use super::solve::best_haul;
use super::turn::{Event, Refusal, State, first_state, take_turn};
use crate::game::{Aim, Cancel, Move, Position, Rules, Verdict};
use crate::maze::Course;

impl Rules for Dungeon {
    type State = State;
    type Event = Event;
    type Refusal = Refusal;

    fn course(&self) -> &Course {
        &self.course
    }

    fn aim(&self) -> Aim {
        if self.has_treasure() { Aim::RichestThenFastest } else { Aim::Fastest }
    }

    fn start(&self) -> State {
        first_state(self)
    }

    fn advance(
        &self,
        from: Position<'_, State>,
        step: Move,
        events: &mut Vec<Event>,
    ) -> Result<State, Refusal> {
        take_turn(self, from.state, |cell| from.trail.contains(cell), step, events)
    }

    fn solve(&self, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
        best_haul(self, from, cancel)
    }
}
