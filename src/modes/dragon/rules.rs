//! The dragon maze as a game like any other.

use super::level::DragonMaze;
use super::solve::fewest_turns;
use super::tile::Tile;
use super::turn::{Event, State, take_turn};
use crate::game::{Aim, Cancel, GameState, Move, Position, Rules, Verdict};
use crate::maze::{Course, Maze};
use crate::modes::common::outcome::Outcome;
use crate::modes::common::refusal::Refusal;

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

    fn open_passages(&self, at: Position<'_, State>) -> Maze {
        let is_open = |cell| match at.state.tile(self, cell) {
            // A gate may have shut on the hero, who can still leave it.
            _ if cell == at.state.player() => true,
            Tile::Exit => at.state.is_unlocked,
            tile => !tile.stops_the_hero(),
        };
        Maze::of_tiles(self.course.grid(), is_open)
    }

    fn solve(&self, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
        fewest_turns(self, from, cancel)
    }

    fn stops_a_dash(event: Event) -> bool {
        event.is_notable()
    }
}
