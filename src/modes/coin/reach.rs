//! Which cells still lie on some path to `D`. It is only counting, and no solver is asked.

use super::level::CoinMaze;
use super::turn::State;
use crate::game::Position;
use crate::maze::{Cell, Course};

pub struct Reach {
    is_in_reach: Vec<bool>,
    /// The player's coins, and every pile that is not cut off.
    pub most_coins: u32,
}

impl Reach {
    pub fn of(maze: &CoinMaze, position: Position<'_, State>) -> Self {
        let State { player, coins, outcome } = position.state;
        let mut reach = Self { is_in_reach: vec![false; maze.course().grid().area()], most_coins: coins };
        reach.is_in_reach[player] = true;
        if outcome.is_none() {
            for &cell in PathCells::new(maze.course()).find(player, |cell| position.trail.contains(cell)) {
                reach.is_in_reach[cell] = true;
                reach.most_coins += maze.worth(cell);
            }
        }
        reach
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.is_in_reach[cell]
    }
}

/// Finds the cells that some path from the player to `D` passes through. A pocket with one door has none.
///
/// With a passage added from the player to `D`, those paths are the loops through it. So the cells are that passage's
/// biconnected block, which one depth-first search finds.
pub(super) struct PathCells<'a> {
    course: &'a Course,
    /// When the search first came to each cell, counted from 1. It is 0 for one that it has not come to.
    arrivals: Vec<u16>,
    last_arrival: u16,
    found: Vec<Cell>,
}

const PLAYERS_ARRIVAL: u16 = 1;

impl<'a> PathCells<'a> {
    pub fn new(course: &'a Course) -> Self {
        Self { course, arrivals: vec![0; course.grid().area()], last_arrival: 0, found: Vec::new() }
    }

    /// With `D`, and without the player's own cell. With no way to `D` there are none.
    pub fn find(&mut self, player: Cell, is_used: impl Fn(Cell) -> bool) -> &[Cell] {
        self.arrivals.fill(0);
        self.found.clear();
        self.arrivals[player] = PLAYERS_ARRIVAL;
        self.last_arrival = PLAYERS_ARRIVAL;
        if self.explore(self.course.goals()[0], &is_used) != PLAYERS_ARRIVAL {
            self.found.clear();
        }
        &self.found
    }

    /// Returns the earliest arrival at any cell that is next to this one, or to one explored from it.
    fn explore(&mut self, cell: Cell, is_used: &impl Fn(Cell) -> bool) -> u16 {
        self.last_arrival += 1;
        let arrival = self.last_arrival;
        self.arrivals[cell] = arrival;
        self.found.push(cell);
        let mut earliest = arrival;
        for (_, next) in self.course.maze.passages(cell) {
            if self.arrivals[next] != 0 {
                earliest = earliest.min(self.arrivals[next]);
            } else if !is_used(next) {
                let found_before = self.found.len();
                let earliest_beyond = self.explore(next, is_used);
                if earliest_beyond >= arrival {
                    // This cell is the only door to all that was just found.
                    self.found.truncate(found_before);
                }
                earliest = earliest.min(earliest_beyond);
            }
        }
        earliest
    }
}
