//! Finding a chase that suits a rung, in a small maze that has no coins yet.
//!
//! Few mazes that are strewn with coins at random have a long chase for their best path. It is far quicker to find the
//! chase first, and lay the coins along it.

use super::chase::Chase;
use super::conditions::{MOST_MOVES_AFTER_THE_CHASE, judge_the_chase, least_steering};
use super::level::CoinMaze;
use super::turn::{Event, State, first_state, take_turn};
use crate::game::{GameState, Judge, Move, Rung, Status};
use crate::maze::route::Route;
use crate::maze::{Dice, Direction};

/// A random search that has tried this many positions does better to begin again in another maze.
const MOST_POSITIONS: u32 = 500;

/// A win on which the robot pays. The maze may have 64 cells at most, since a set of them is one word.
pub(super) fn rehearse(maze: &CoinMaze, rung: Rung, dice: &mut Dice) -> Option<Route> {
    let mut rehearsal = Rehearsal { maze, rung, dice, route: Route::new(), positions_left: MOST_POSITIONS };
    let is_found = rehearsal.goes_on_well(first_state(maze), 0, 0);
    is_found.then_some(rehearsal.route)
}

struct Rehearsal<'a> {
    maze: &'a CoinMaze,
    rung: Rung,
    dice: &'a mut Dice,
    route: Route,
    positions_left: u32,
}

impl Rehearsal<'_> {
    /// If so, the route is left whole. `moves_alone` counts those since the robot paid.
    fn goes_on_well(&mut self, state: State, used: u64, moves_alone: usize) -> bool {
        if state.status() == Status::Won {
            let chase = Chase::along(self.maze, &self.route);
            return Judge::passes(self.rung, |judge| judge_the_chase(&chase, judge));
        }
        if self.positions_left == 0 || moves_alone == MOST_MOVES_AFTER_THE_CHASE {
            return false;
        }
        self.positions_left -= 1;
        let used = state.cells().fold(used, |used, cell| used | 1 << cell);
        let mut ways = Direction::ALL;
        self.dice.shuffle(&mut ways);
        for way in ways {
            let Some(next) = self.step(state, used, way) else { continue };
            self.route.push(way);
            if self.goes_on_well(next, used, moves_alone + usize::from(state.robot.is_none())) {
                return true;
            }
            self.route.pop();
        }
        false
    }

    /// `None` if it is refused, or spoils the chase.
    fn step(&self, state: State, used: u64, way: Direction) -> Option<State> {
        let mut pays = false;
        let note = |event| pays |= matches!(event, Event::RobotStopped { pays: true, .. });
        let next = take_turn(self.maze, state, |cell| used & 1 << cell != 0, Move::Step(way), note).ok()?;
        let is_sound = match (state.robot, next.robot) {
            (_, Some(_)) => next.status() == Status::Playing,
            (Some(_), None) => pays && self.route.len() + 1 >= least_steering(self.rung),
            (None, None) => true,
        };
        (is_sound && next.status() != Status::Lost).then_some(next)
    }
}
