//! One move in a coin maze.

use super::level::{CoinMaze, Square};
use crate::game::{GameState, Move, Status};
use crate::maze::Cell;
use crate::modes::common::outcome::{Outcome, status_of};
use crate::modes::common::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub player: Cell,
    pub coins: u32,
    pub outcome: Option<Outcome>,
}

impl GameState for State {
    fn player(self) -> Cell {
        self.player
    }

    fn score(self) -> u32 {
        self.coins
    }

    fn status(self) -> Status {
        status_of(self.outcome)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Collected(u32),
}

pub(super) fn first_state(maze: &CoinMaze) -> State {
    let start = maze.course().start;
    let is_boxed_in = maze.course().maze.passage_count(start) == 0;
    State { player: start, coins: 0, outcome: is_boxed_in.then_some(Outcome::BoxedIn) }
}

pub(super) fn take_turn(
    maze: &CoinMaze,
    state: State,
    is_used: impl Fn(Cell) -> bool,
    step: Move,
    mut on_event: impl FnMut(Event),
) -> Result<State, Refusal> {
    let course = maze.course();
    let direction = step.direction().ok_or(Refusal::NoWaiting)?;
    let player = course.grid().beside(state.player, direction).ok_or(Refusal::Edge)?;
    if maze.square(player) == Square::Block {
        return Err(Refusal::Block);
    }
    if is_used(player) {
        return Err(Refusal::Visited);
    }
    let pile = maze.worth(player);
    if pile > 0 {
        on_event(Event::Collected(pile));
    }
    let outcome = if course.is_goal(player) {
        Some(Outcome::Won)
    } else if course.maze.passages(player).all(|(_, next)| is_used(next)) {
        Some(Outcome::BoxedIn)
    } else {
        None
    };
    Ok(State { player, coins: state.coins + pile, outcome })
}
