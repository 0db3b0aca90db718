//! One move in a dungeon.

use super::level::Dungeon;
use crate::game::{GameState, Move, Status};
use crate::maze::Cell;
use crate::modes::outcome::{Outcome, status_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub player: Cell,
    pub haul: u32,
    /// The moves that the torch has left, if there is one.
    pub light: Option<u32>,
    pub outcome: Option<Outcome>,
}

impl GameState for State {
    fn player(self) -> Cell {
        self.player
    }

    fn score(self) -> u32 {
        self.haul
    }

    fn status(self) -> Status {
        status_of(self.outcome)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    TookGems { worth: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a wall is in the way")]
    Wall,
    #[error("there is no waiting in this game")]
    NoWaiting,
}

pub(super) fn first_state(dungeon: &Dungeon) -> State {
    let start = dungeon.course().start;
    State { player: start, haul: dungeon.worth(start), light: dungeon.torch, outcome: None }
}

/// `has_visited` says where the player had been before this move.
pub(super) fn take_turn(
    dungeon: &Dungeon,
    mut state: State,
    has_visited: impl Fn(Cell) -> bool,
    step: Move,
    events: &mut Vec<Event>,
) -> Result<State, Refusal> {
    let course = dungeon.course();
    let direction = step.direction().ok_or(Refusal::NoWaiting)?;
    state.player = course.maze.step(state.player, direction).ok_or(Refusal::Wall)?;
    state.light = state.light.map(|light| light - 1);
    let worth = dungeon.worth(state.player);
    if worth > 0 && !has_visited(state.player) {
        state.haul += worth;
        events.push(Event::TookGems { worth });
    }
    if course.is_goal(state.player) {
        state.outcome = Some(Outcome::Won);
    } else if state.light == Some(0) {
        state.outcome = Some(Outcome::OutOfTime);
    }
    Ok(state)
}
