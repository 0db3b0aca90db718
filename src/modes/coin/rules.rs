//! The coin maze as a game like any other.

use super::level::CoinMaze;
use super::solve::richest_path;
use super::turn::{Event, Refusal, State, first_state, take_turn};
use crate::game::{Aim, Cancel, Move, Position, Rules, Verdict};
use crate::maze::Course;

impl Rules for CoinMaze {
    type State = State;
    type Event = Event;
    type Refusal = Refusal;

    fn course(&self) -> &Course {
        &self.course
    }

    fn aim(&self) -> Aim {
        Aim::Richest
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
        take_turn(self, from.state, from.trail, step, events)
    }

    fn solve(&self, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
        richest_path(self, from, cancel)
    }
}
