//! How a coin maze is played.

use super::{CoinMaze, Square, solve};
use crate::game::{Aim, Cancel, Event, Move, Outcome, Position, Refusal, Rules, State, Verdict};
use crate::maze::{Cell, Course};

impl Rules for CoinMaze {
    fn course(&self) -> &Course {
        &self.course
    }

    fn aim(&self) -> Aim {
        Aim::Richest
    }

    fn worth(&self, cell: Cell) -> u32 {
        match self.square(cell) {
            Square::Pile(coins) => coins.into(),
            _ => 0,
        }
    }

    fn limit(&self) -> Option<u32> {
        None
    }

    fn begin(&self) -> State {
        let Course { maze, start, .. } = &self.course;
        State { outcome: (maze.passage_count(*start) == 0).then_some(Outcome::BoxedIn), ..State::at(*start) }
    }

    fn step(&self, from: Position<'_>, step: Move, events: &mut Vec<Event>) -> Result<State, Refusal> {
        let direction = step.direction().ok_or(Refusal::NoWaiting)?;
        let player = self.course.grid().beside(from.state.player, direction).ok_or(Refusal::Edge)?;
        if self.square(player) == Square::Block {
            return Err(Refusal::Block);
        }
        if from.has_visited(player) {
            return Err(Refusal::Visited);
        }
        let coins = self.worth(player);
        events.extend((coins > 0).then_some(Event::Collected(coins)));
        let outcome = if self.course.is_goal(player) {
            Some(Outcome::Won)
        } else {
            self.course
                .maze
                .passages(player)
                .all(|(_, next)| from.has_visited(next))
                .then_some(Outcome::BoxedIn)
        };
        Ok(State { player, turn: from.state.turn + 1, score: from.state.score + coins, foe: None, outcome })
    }

    fn solve(&self, from: Position<'_>, cancel: &Cancel) -> Verdict {
        solve::richest_path(self, from, cancel)
    }
}
