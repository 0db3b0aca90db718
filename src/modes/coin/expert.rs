//! Expert coin mazes: three kinds of pile and one best path, so that it can be reasoned out.

use std::ops::RangeInclusive;

use super::generate::scatter_blocks;
use super::level::{CoinMaze, Metal, Square};
use super::reach::Reach;
use super::solve::best_paths;
use crate::game::{Cancel, Playthrough};
use crate::maze::{Cell, Dice, Grid};

pub const GRID: Grid = Grid::new(6, 7);
const BLOCKS: RangeInclusive<usize> = 7..=10;
const LEAST_GOLD_PILES: usize = 3;
const LEAST_PILES_LEFT: usize = 3;

pub fn generate(dice: &mut Dice) -> CoinMaze {
    loop {
        let squares = (0..GRID.area()).map(|_| Square::Pile(random_metal(dice).coins())).collect();
        let maze = scatter_blocks(GRID, squares, BLOCKS, dice);
        if has_no_idle_pile(&maze) && has_one_telling_path(&maze) {
            return maze;
        }
    }
}

fn random_metal(dice: &mut Dice) -> Metal {
    match dice.below(20) {
        0..9 => Metal::Copper,
        9..17 => Metal::Silver,
        _ => Metal::Gold,
    }
}

fn piles(maze: &CoinMaze) -> impl Iterator<Item = Cell> {
    (0..GRID.area()).filter(|&cell| maze.worth(cell) > 0)
}

/// A pile that is cut off, or at a dead end, would be no choice at all.
fn has_no_idle_pile(maze: &CoinMaze) -> bool {
    let reach = Reach::of(maze, Playthrough::<CoinMaze>::new(maze.clone()).end());
    piles(maze).all(|pile| reach.contains(pile) && maze.course().maze.passage_count(pile) >= 2)
}

/// Exactly one path is best. It takes all the gold, and leaves some other piles.
fn has_one_telling_path(maze: &CoinMaze) -> bool {
    let is_gold = |&pile: &Cell| maze.worth(pile) == u32::from(Metal::Gold.coins());
    if piles(maze).filter(is_gold).count() < LEAST_GOLD_PILES {
        return false;
    }
    let unplayed = Playthrough::<CoinMaze>::new(maze.clone());
    let Some(best) = best_paths(maze, unplayed.end(), &Cancel::default()) else { return false };
    let path: Vec<Cell> = maze.course().maze.walk(maze.course().start, best.route).collect();
    let left: Vec<Cell> = piles(maze).filter(|pile| !path.contains(pile)).collect();
    best.paths == 1 && left.len() >= LEAST_PILES_LEFT && !left.iter().any(is_gold)
}
