//! The dungeon as a game like any other.

use super::level::Dungeon;
use super::solve::haul::best_haul;
use super::turn::{Event, State, take_turn};
use crate::game::{Aim, Cancel, Move, Position, Rules, Verdict};
use crate::maze::{Course, Maze};
use crate::modes::common::refusal::Refusal;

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
        State::first(self)
    }

    fn advance(
        &self,
        from: Position<'_, State>,
        step: Move,
        events: &mut Vec<Event>,
    ) -> Result<State, Refusal> {
        take_turn(self, from.state, |cell| from.trail.contains(cell), step, |event| events.push(event))
    }

    fn open_passages(&self, at: Position<'_, State>) -> Maze {
        at.state.maze(self).into_owned()
    }

    fn solve(&self, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
        best_haul(self, from, cancel)
    }

    /// Every move has the thief's step, while he is about.
    fn stops_a_dash(event: Event) -> bool {
        !matches!(event, Event::ThiefStepped { .. })
    }

    fn cannot_be_taken_back(event: Event) -> bool {
        matches!(event, Event::BridgeFell { .. })
    }
}
