//! The dragon maze as a game like any other.

use super::level::DragonMaze;
use super::solve::fewest_turns;
use super::state::State;
use super::turn::{Event, Refusal, take_turn};
use crate::game::{Aim, Cancel, Move, Position, Rules, Verdict};
use crate::maze::Course;
use crate::modes::outcome::Outcome;

impl Rules for DragonMaze {
    type State = State;
    type Event = Event;
    type Refusal = Refusal;

    fn course(&self) -> &Course {
        &self.course
    }

    fn aim(&self) -> Aim {
        Aim::Fastest
    }

    fn start(&self) -> State {
        State::first(self)
    }

    fn advance(
        &self,
        from: Position<'_, State>,
        step: Move,
        events: &mut Vec<Event>,
    ) -> Result<State, Refusal> {
        let mut state = take_turn(self, from.state, step, |event| events.push(event))?;
        if state.outcome.is_none() && self.time_limit() == Some(from.turn + 1) {
            state.outcome = Some(Outcome::OutOfTime);
        }
        Ok(state)
    }

    fn solve(&self, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
        fewest_turns(self, from, cancel)
    }

    fn stops_a_dash(event: Event) -> bool {
        event.is_notable()
    }
}
