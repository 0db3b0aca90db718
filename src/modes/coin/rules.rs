//! The coin maze as a game like any other.

use super::level::{CoinMaze, Square};
use super::solve::richest::richest_path;
use super::turn::{Event, State, first_state, take_turn};
use crate::game::{Aim, Cancel, Move, Position, Rules, Verdict};
use crate::maze::{Course, Maze};
use crate::modes::common::refusal::Refusal;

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
        take_turn(self, from.state, |cell| from.trail.contains(cell), step, |event| events.push(event))
    }

    fn open_passages(&self, at: Position<'_, State>) -> Maze {
        let is_behind = |cell| cell != at.state.player && at.trail.contains(cell);
        Maze::of_tiles(self.course.grid(), |cell| self.square(cell) != Square::Block && !is_behind(cell))
    }

    fn solve(&self, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
        richest_path(self, from, cancel)
    }
}
