//! Random coin mazes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{CoinMaze, MAX_PILE, Square};
use crate::game::{Cancel, Rules};
use crate::maze::route::{Finder, UNREACHED, distances};
use crate::maze::{Cell, Dice, Grid};
use crate::modes::recipe::check;
use crate::modes::{Difficulty, Puzzle, RecipeError};

/// The rows and columns that a generated maze may have.
pub const SIDES: RangeInclusive<usize> = 5..=10;

pub fn preset_grid(difficulty: Difficulty) -> Grid {
    match difficulty {
        Difficulty::Easy => Grid::new(5, 6),
        Difficulty::Medium => Grid::new(7, 8),
        Difficulty::Hard => Grid::new(9, 10),
    }
}

pub fn check_side(name: &'static str, side: usize) -> Result<(), RecipeError> {
    check(name, side, SIDES)
}

pub fn check_grid(grid: Grid) -> Result<(), RecipeError> {
    check_side("rows", grid.rows)?;
    check_side("columns", grid.cols)?;
    if grid.rows == grid.cols { Err(RecipeError::Square(grid.rows)) } else { Ok(()) }
}

/// One of the robot's own mazes. It may have no path.
pub fn generate_for_robot(grid: Grid, dice: &mut Dice) -> CoinMaze {
    scatter(grid, 0..=grid.area() / 3, dice)
}

/// A maze for the player: the robot can be beaten well, and some piles must be left.
pub fn generate(grid: Grid, dice: &mut Dice) -> CoinMaze {
    loop {
        let maze = scatter(grid, (grid.area() * 15).div_ceil(100)..=grid.area() / 4, dice);
        if is_worth_playing(&maze) == Some(true) {
            return maze;
        }
    }
}

fn scatter(grid: Grid, blocks: RangeInclusive<usize>, dice: &mut Dice) -> CoinMaze {
    let pile = |_| Square::Pile(dice.within(1..=MAX_PILE.into()) as u8);
    let mut squares: Vec<Square> = (0..grid.area()).map(pile).collect();
    let destination = grid.area() - 1;
    let mut between: Vec<Cell> = (1..destination).collect();
    let blocks = dice.within(blocks);
    for &cell in dice.draw(&mut between, blocks) {
        squares[cell] = Square::Block;
    }
    CoinMaze::new(grid, squares, 0, destination)
}

/// `None` if there is no path at all.
fn is_worth_playing(maze: &CoinMaze) -> Option<bool> {
    let (course, puzzle) = (&maze.course, Puzzle::Coin(Arc::new(maze.clone())));
    let robot = puzzle.route(Finder::Robot)?.tally.score;
    let best = puzzle.solve(&Cancel::default()).plan()?.tally.score;
    let reach = distances(&course.maze, &[course.start], |cell| course.is_goal(cell));
    let in_reach: u32 =
        (0..reach.len()).filter(|&cell| reach[cell] != UNREACHED).map(|cell| maze.worth(cell)).sum();
    Some(best * 4 >= robot * 5 && in_reach * 10 >= best * 11)
}
