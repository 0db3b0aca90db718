//! One move in a coin maze.

use super::level::{CoinMaze, Square};
use crate::game::{GameState, Move, Status};
use crate::maze::Cell;
use crate::maze::Direction::{self, East, North, South, West};
use crate::modes::common::outcome::{Outcome, status_of};
use crate::modes::common::refusal::Refusal;

/// The order in which a runaway or a helper tries its steps.
pub(super) const ROBOTS_ORDER: [Direction; 4] = [South, East, North, West];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub player: Cell,
    pub coins: u32,
    /// `None` once it has stopped.
    pub robot: Option<Running>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Running {
    pub cell: Cell,
    pub bag: u32,
}

impl State {
    /// Those that the player and a running robot stand on.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.player).chain(self.robot.map(|running| running.cell))
    }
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
    /// With the coins that the player then holds.
    Doubled(u32),
    /// With the coins that it took there.
    RobotEntered {
        cell: Cell,
        pile: u32,
    },
    /// At home, or else cornered.
    RobotStopped {
        cell: Cell,
        is_home: bool,
        bag: u32,
        pays: bool,
    },
}

pub(super) fn first_state(maze: &CoinMaze) -> State {
    let robot = maze.robot().map(|(cell, _)| Running { cell, bag: 0 });
    let state = State { player: maze.course().start, coins: 0, robot, outcome: None };
    State { outcome: is_boxed_in(maze, state, |_| false).then_some(Outcome::BoxedIn), ..state }
}

/// `is_used` says which cells were on the player's path or the robot's before this move.
// Inlined, it spares a search the copying of each state.
#[inline(always)]
pub(super) fn take_turn(
    maze: &CoinMaze,
    mut state: State,
    is_used: impl Fn(Cell) -> bool,
    step: Move,
    mut on_event: impl FnMut(Event),
) -> Result<State, Refusal> {
    let course = maze.course();
    let direction = step.direction().ok_or(Refusal::NoWaiting)?;
    let Some(next) = course.maze.step(state.player, direction) else {
        return Err(course.grid().beside(state.player, direction).map_or(Refusal::Edge, |_| Refusal::Block));
    };
    state.player = next;
    match maze.square(state.player) {
        _ if is_used(state.player) => return Err(Refusal::Visited),
        Square::Destination => return Ok(State { outcome: Some(Outcome::Won), ..state }),
        Square::Pile(coins) => {
            state.coins += u32::from(coins);
            on_event(Event::Collected(coins.into()));
        }
        Square::Doubler => {
            state.coins *= 2;
            on_event(Event::Doubled(state.coins));
        }
        Square::Block | Square::Start | Square::Empty | Square::Robot(_) => {}
    }
    move_the_robot(maze, &mut state, &is_used, on_event);
    Ok(State { outcome: is_boxed_in(maze, state, is_used).then_some(Outcome::BoxedIn), ..state })
}

#[inline(always)]
fn move_the_robot(
    maze: &CoinMaze,
    state: &mut State,
    is_used: impl Fn(Cell) -> bool,
    mut on_event: impl FnMut(Event),
) {
    let Some((Running { cell, bag }, (_, robot))) = state.robot.take().zip(maze.robot()) else { return };
    match next_cell(maze, cell, |next| next == state.player || is_used(next)) {
        Some(cell) if cell != maze.destination() => {
            let pile = maze.worth(cell);
            state.robot = Some(Running { cell, bag: bag + pile });
            on_event(Event::RobotEntered { cell, pile });
        }
        home => {
            let pays = robot.pays(home.is_some());
            state.coins += if pays { bag } else { 0 };
            on_event(Event::RobotStopped { cell: home.unwrap_or(cell), is_home: home.is_some(), bag, pays });
        }
    }
}

/// The robot's. `None` if it is cornered.
pub(super) fn next_cell(maze: &CoinMaze, from: Cell, is_used: impl Fn(Cell) -> bool) -> Option<Cell> {
    let mut cells = ROBOTS_ORDER.into_iter().filter_map(|way| maze.course().maze.step(from, way));
    cells.find(|&cell| !is_used(cell))
}

#[inline(always)]
fn is_boxed_in(maze: &CoinMaze, state: State, is_used: impl Fn(Cell) -> bool) -> bool {
    let robot = state.robot.map(|running| running.cell);
    maze.course().maze.passages(state.player).all(|(_, next)| is_used(next) || Some(next) == robot)
}
