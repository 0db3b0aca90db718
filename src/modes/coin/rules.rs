//! The coin maze as a game like any other.

use super::level::{CoinMaze, Square};
use super::robot::RobotsWay;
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
        let robot = RobotsWay::of(self, from);
        let target = step.direction().and_then(|way| self.course.maze.step(from.state.player, way));
        if target.is_some_and(|cell| robot.has_used(cell)) {
            return Err(Refusal::RobotsPath);
        }
        let is_used = |cell| from.trail.contains(cell) || robot.has_used(cell);
        take_turn(self, from.state, is_used, step, |event| events.push(event))
    }

    fn open_passages(&self, at: Position<'_, State>) -> Maze {
        let robot = RobotsWay::of(self, at);
        let is_behind = |cell| cell != at.state.player && (at.trail.contains(cell) || robot.has_used(cell));
        Maze::of_tiles(self.course.grid(), |cell| self.square(cell) != Square::Block && !is_behind(cell))
    }

    fn solve(&self, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
        richest_path(self, from, cancel)
    }

    /// A robot's every step changes what the player's next should be.
    fn stops_a_dash(event: Event) -> bool {
        matches!(event, Event::RobotEntered { .. } | Event::RobotStopped { .. })
    }
}
