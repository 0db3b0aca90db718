//! What the player can still get to. It is only counting, and no solver is asked.

use super::level::CoinMaze;
use super::turn::State;
use crate::game::Position;
use crate::maze::Cell;
use crate::maze::route::{UNREACHED, distances};

pub struct Reach {
    walks: Vec<u32>,
    /// The player's coins, and every pile that is not cut off.
    pub most_coins: u32,
}

impl Reach {
    pub fn of(maze: &CoinMaze, position: Position<'_, State>) -> Self {
        let course = maze.course();
        let State { player, coins, outcome } = position.state;
        let is_barrier = |cell| outcome.is_some() || course.is_goal(cell) || position.trail.contains(cell);
        let mut walks = distances(&course.maze, &[player], is_barrier);
        for (cell, walk) in walks.iter_mut().enumerate() {
            if cell != player && (outcome.is_some() || position.trail.contains(cell)) {
                *walk = UNREACHED;
            }
        }
        let piles = (0..walks.len()).filter(|&cell| cell != player && walks[cell] != UNREACHED);
        let most_coins = coins + piles.map(|cell| maze.worth(cell)).sum::<u32>();
        Self { walks, most_coins }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.walks[cell] != UNREACHED
    }
}
