//! Which cells still lie on some path to `D`. It is only counting, and no solver is asked.

use super::level::CoinMaze;
use super::robot::used_cells;
use super::turn::State;
use crate::game::Position;
use crate::maze::{Cell, Course, Direction};

pub struct Reach {
    is_in_reach: Vec<bool>,
    /// The coins in the piles that are neither taken nor in reach.
    pub cut_off: u32,
}

impl Reach {
    pub fn of(maze: &CoinMaze, position: Position<'_, State>) -> Self {
        let State { player, robot, outcome, .. } = position.state;
        let area = maze.course().grid().area();
        let used = used_cells(maze, position);
        let mut is_in_reach = vec![false; area];
        if outcome.is_none() {
            for &cell in PathCells::new(maze.course()).find(player, used.iter().copied()) {
                is_in_reach[cell] = true;
            }
        }
        let mut piles: Vec<u32> = (0..area).map(|cell| maze.worth(cell)).collect();
        used.iter().for_each(|&cell| piles[cell] = 0);
        // While a robot runs, it may yet fetch any pile.
        if robot.is_some() && is_in_reach[maze.destination()] {
            (0..area).for_each(|cell| is_in_reach[cell] |= piles[cell] > 0);
        }
        is_in_reach[player] = true;
        let cut_off = (0..area).filter(|&cell| !is_in_reach[cell]).map(|cell| piles[cell]).sum();
        Self { is_in_reach, cut_off }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.is_in_reach[cell]
    }
}

/// The most that a state could come to, with these cells still on some path to `D`. No win can be richer.
pub(super) fn hope(maze: &CoinMaze, state: State, cells: &[Cell], is_used: impl Fn(Cell) -> bool) -> u32 {
    let to_come: u32 = match state.robot {
        None => cells.iter().map(|&cell| maze.worth(cell)).sum(),
        Some(_) => coins_left(maze, state, is_used),
    };
    (state.coins + to_come) << maze.doublers.iter().filter(|cell| cells.contains(cell)).count()
}

/// As if nothing were cut off. It is far quicker than finding the cells, and is often low enough to drop a state.
pub(super) fn rough_hope(maze: &CoinMaze, state: State, is_used: impl Fn(Cell) -> bool) -> u32 {
    let doublers = maze.doublers.iter().filter(|&&cell| !is_used(cell)).count();
    (state.coins + coins_left(maze, state, is_used)) << doublers
}

/// In the piles, and in the bag of a robot that still runs.
fn coins_left(maze: &CoinMaze, state: State, is_used: impl Fn(Cell) -> bool) -> u32 {
    let piles: u32 = maze.piles.iter().map(|&cell| u32::from(!is_used(cell)) * maze.worth(cell)).sum();
    piles + state.robot.map_or(0, |robot| robot.bag)
}

/// Finds the cells that some path from the player to `D` passes through. A pocket with one door has none.
///
/// With a passage added from the player to `D`, those paths are the loops through it. So the cells are that passage's
/// biconnected block, which one depth-first search finds.
pub(super) struct PathCells {
    goal: Cell,
    /// Looked up because the ladder runs this search millions of times. A wall leads back to the same cell.
    neighbours: Vec<[u16; 4]>,
    /// When the search first came to each cell.
    arrivals: Vec<u16>,
    last_arrival: u16,
    found: Vec<Cell>,
}

const NOT_YET: u16 = 0;
const PLAYERS_ARRIVAL: u16 = 1;
/// Later than any real arrival, so that a used cell never counts as a way back.
const USED: u16 = u16::MAX;

impl PathCells {
    pub fn new(course: &Course) -> Self {
        let area = course.grid().area();
        let neighbours = |cell| Direction::ALL.map(|way| course.maze.step(cell, way).unwrap_or(cell) as u16);
        Self {
            goal: course.goals()[0],
            neighbours: (0..area).map(neighbours).collect(),
            arrivals: vec![NOT_YET; area],
            last_arrival: NOT_YET,
            found: Vec::new(),
        }
    }

    /// With `D`, and without the player's own cell. With no way to `D` there are none.
    pub fn find(&mut self, player: Cell, used: impl IntoIterator<Item = Cell>) -> &[Cell] {
        self.found.clear();
        self.arrivals.fill(NOT_YET);
        for cell in used {
            self.arrivals[cell] = USED;
        }
        self.arrivals[player] = PLAYERS_ARRIVAL;
        self.last_arrival = PLAYERS_ARRIVAL;
        if self.explore(self.goal) != PLAYERS_ARRIVAL {
            self.found.clear();
        }
        &self.found
    }

    /// Returns the earliest arrival at any cell that is next to this one, or to one explored from it.
    fn explore(&mut self, cell: Cell) -> u16 {
        self.last_arrival += 1;
        let arrival = self.last_arrival;
        self.arrivals[cell] = arrival;
        self.found.push(cell);
        let mut earliest = arrival;
        for next in self.neighbours[cell].map(Cell::from) {
            let mut earliest_beyond = self.arrivals[next];
            if earliest_beyond == NOT_YET {
                let found_before = self.found.len();
                earliest_beyond = self.explore(next);
                if earliest_beyond >= arrival {
                    // This cell is the only door to all that was just found.
                    self.found.truncate(found_before);
                }
            }
            earliest = earliest.min(earliest_beyond);
        }
        earliest
    }
}
