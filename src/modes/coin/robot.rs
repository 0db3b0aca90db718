//! Where a runaway or a helper has been, and where it is going.
//!
//! Its path follows from the player's, so a state need not hold it.

use super::level::CoinMaze;
use super::turn::{State, next_cell};
use crate::game::Position;
use crate::maze::Cell;
use crate::modes::common::outcome::Outcome;

/// It is empty in a maze with no robot.
#[derive(Default)]
pub struct RobotsWay {
    /// From where it began to where it stands or stopped, without the goal.
    pub behind: Vec<Cell>,
    /// The cells that it would enter if the player stayed put. The goal is the last, if it would get home.
    pub ahead: Vec<Cell>,
    /// Whether it has got home, or would.
    pub ends_at_home: bool,
    is_a_wall: Vec<bool>,
}

impl RobotsWay {
    pub fn of(maze: &CoinMaze, position: Position<'_, State>) -> Self {
        let Some((start, _)) = maze.robot() else { return Self::default() };
        let mut cells = vec![start];
        let mut is_a_wall = vec![false; maze.course().grid().area()];
        is_a_wall[start] = true;
        // The player's last step into the goal gives it no turn.
        let turns = position.turn as usize - usize::from(position.state.outcome == Some(Outcome::Won));
        let mut ends_at_home = false;
        while !ends_at_home {
            let trail = position.trail.no_later_than(cells.len().min(turns));
            let is_used = |cell| is_a_wall[cell] || trail.contains(cell);
            let Some(next) = next_cell(maze, cells[cells.len() - 1], is_used) else { break };
            cells.push(next);
            is_a_wall[next] = true;
            ends_at_home = next == maze.destination();
        }
        let ahead = cells.split_off(cells.len().min(turns + 1));
        cells.retain(|&cell| cell != maze.destination());
        ahead.iter().chain(&[maze.destination()]).for_each(|&cell| is_a_wall[cell] = false);
        Self { behind: cells, ahead, ends_at_home, is_a_wall }
    }

    /// Whether it has been on a cell, which nobody may then enter.
    pub fn has_used(&self, cell: Cell) -> bool {
        self.is_a_wall.get(cell) == Some(&true)
    }

    /// Until it stops. Finding that it is cornered takes a turn too.
    pub fn turns_left(&self) -> usize {
        self.ahead.len() + usize::from(!self.ends_at_home)
    }

    /// The coins that it would add to its bag.
    pub fn coins_ahead(&self, maze: &CoinMaze) -> u32 {
        self.ahead.iter().map(|&cell| maze.worth(cell)).sum()
    }
}

/// Whether its bag would be the player's, were the player to stay on the start.
pub(super) fn pays_if_left_alone(maze: &CoinMaze) -> bool {
    let Some((mut cell, robot)) = maze.robot() else { return false };
    let mut is_used = vec![false; maze.course().grid().area()];
    is_used[maze.course().start] = true;
    while cell != maze.destination() {
        is_used[cell] = true;
        let Some(next) = next_cell(maze, cell, |next| is_used[next]) else { break };
        cell = next;
    }
    robot.pays(cell == maze.destination())
}

/// The cells of the player's path and of the robot's, in no particular order.
pub(super) fn used_cells(maze: &CoinMaze, position: Position<'_, State>) -> Vec<Cell> {
    position.trail.cells().chain(RobotsWay::of(maze, position).behind).collect()
}
