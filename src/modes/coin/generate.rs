//! Random coin mazes, from Easy to Expert.

use std::ops::RangeInclusive;

use super::level::{CoinMaze, MAX_PILE, Metal, Square};
use super::solve::richest::best_paths;
use crate::game::{Cancel, Playthrough};
use crate::maze::route::{Finder, Trace, UNREACHED, distances};
use crate::maze::{Cell, Dice, Grid};
use crate::modes::common::custom::{Custom, CustomError, CustomOption, Question, check_range};
use crate::modes::common::id::BaseDifficulty;

/// The rows and columns that a generated maze may have.
pub const SIDES: RangeInclusive<usize> = 5..=10;
/// How many of its own mazes the robot solves in a row.
pub const ROBOT_MAZES: u8 = 3;
/// How many cells in a row the robot backs out of, in a dead end that is worth showing.
const LEAST_DEAD_END: usize = 3;

pub const QUESTIONS: [Question; 2] = [
    Question {
        option: CustomOption::Rows,
        label: "Rows",
        suggestion: "6",
        guidance: |_| format!("From {} to {}.", SIDES.start(), SIDES.end()),
    },
    Question {
        option: CustomOption::Cols,
        label: "Columns",
        suggestion: "8",
        guidance: |_| format!("From {} to {}, and not the same as the rows.", SIDES.start(), SIDES.end()),
    },
];

pub fn preset_grid(base: BaseDifficulty) -> Grid {
    match base {
        BaseDifficulty::Easy => Grid::new(5, 6),
        BaseDifficulty::Medium => Grid::new(7, 8),
        BaseDifficulty::Hard => Grid::new(9, 10),
    }
}

/// Checks the sides that have been chosen.
pub fn check_custom(custom: &Custom) -> Result<(), CustomError> {
    if let Some(rows) = custom.rows {
        check_range("rows", rows, SIDES)?;
    }
    if let Some(cols) = custom.cols {
        check_range("columns", cols, SIDES)?;
    }
    match (custom.rows, custom.cols) {
        (Some(rows), Some(cols)) if rows == cols => Err(CustomError::Square(rows)),
        _ => Ok(()),
    }
}

/// One of the robot's own mazes. It may have no path.
pub fn generate_for_robot(grid: Grid, dice: &mut Dice) -> CoinMaze {
    scatter(grid, 0..=grid.area() / 3, dice)
}

/// The mazes that show recursion. In all but the last, the robot backs out of a dead end and then finds a path.
/// The last may have none, but only after a fair search.
pub fn generate_lesson(grid: Grid, dice: &mut Dice) -> Vec<CoinMaze> {
    let mut draw_until = |is_fit: &dyn Fn(&Trace) -> bool| loop {
        let maze = generate_for_robot(grid, dice);
        if is_fit(&Trace::record(Finder::Robot, maze.course(), |_| 0)) {
            return maze;
        }
    };
    let is_a_fair_search =
        |trace: &Trace| trace.route.is_some() || 3 * trace.visited() as usize >= grid.area();
    let mut mazes: Vec<CoinMaze> = (1..ROBOT_MAZES).map(|_| draw_until(&backs_out_and_arrives)).collect();
    mazes.push(draw_until(&is_a_fair_search));
    mazes
}

fn backs_out_and_arrives(trace: &Trace) -> bool {
    let mut spells = trace.moments().windows(LEAST_DEAD_END);
    trace.route.is_some() && spells.any(|spell| spell.iter().all(|moment| moment.backtracks))
}

pub fn generate(base: BaseDifficulty, dice: &mut Dice) -> CoinMaze {
    generate_for_player(preset_grid(base), dice)
}

pub fn generate_custom(
    base: BaseDifficulty,
    custom: &Custom,
    dice: &mut Dice,
) -> Result<CoinMaze, CustomError> {
    let grid = custom.grid_or(preset_grid(base));
    if grid.rows == grid.cols {
        return Err(CustomError::Square(grid.rows));
    }
    Ok(generate_for_player(grid, dice))
}

fn generate_for_player(grid: Grid, dice: &mut Dice) -> CoinMaze {
    let fewest_blocks = (grid.area() * 15).div_ceil(100);
    loop {
        let maze = scatter(grid, fewest_blocks..=grid.area() / 4, dice);
        if is_worth_playing(&maze) {
            return maze;
        }
    }
}

fn scatter(grid: Grid, blocks: RangeInclusive<usize>, dice: &mut Dice) -> CoinMaze {
    let pile = |_| Square::Pile(dice.within(1..=MAX_PILE.into()) as u8);
    let squares = (0..grid.area()).map(pile).collect();
    scatter_blocks(grid, squares, blocks, dice)
}

/// From the top left to the bottom right.
fn scatter_blocks(
    grid: Grid,
    mut squares: Vec<Square>,
    blocks: RangeInclusive<usize>,
    dice: &mut Dice,
) -> CoinMaze {
    let destination = grid.area() - 1;
    let mut between: Vec<Cell> = (1..destination).collect();
    let blocks = dice.within(blocks);
    for &cell in dice.draw(&mut between, blocks) {
        squares[cell] = Square::Block;
    }
    CoinMaze::new(grid, squares, 0, destination)
}

/// Those that can be reached without crossing `D`.
fn cells_before_the_goal(maze: &CoinMaze) -> impl Iterator<Item = Cell> {
    let course = maze.course();
    let walks = distances(&course.maze, &[course.start], |cell| course.is_goal(cell));
    (0..walks.len()).filter(move |&cell| walks[cell] != UNREACHED)
}

/// Whether the robot can be beaten well, and some piles must be left.
fn is_worth_playing(maze: &CoinMaze) -> bool {
    let course = maze.course();
    let Some(robot_route) = Finder::Robot.find(course) else { return false };
    let robot: u32 = course.maze.walk(course.start, robot_route).map(|cell| maze.worth(cell)).sum();

    let unplayed = Playthrough::<CoinMaze>::new(maze.clone());
    let best = unplayed.solve(0, &Cancel::default()).best().map_or(0, |best| best.score);
    let in_reach: u32 = cells_before_the_goal(maze).map(|cell| maze.worth(cell)).sum();
    best * 4 >= robot * 5 && in_reach * 10 >= best * 11
}

pub const EXPERT_GRID: Grid = Grid::new(6, 7);
const BLOCKS: RangeInclusive<usize> = 7..=10;
const LEAST_GOLD_PILES: usize = 3;
const LEAST_PILES_LEFT: usize = 3;

pub fn generate_expert(dice: &mut Dice) -> CoinMaze {
    loop {
        let squares = (0..EXPERT_GRID.area()).map(|_| Square::Pile(random_metal(dice).coins())).collect();
        let maze = scatter_blocks(EXPERT_GRID, squares, BLOCKS, dice);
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
    (0..EXPERT_GRID.area()).filter(|&cell| maze.worth(cell) > 0)
}

/// A pile that is cut off, or at a dead end, would be no choice at all.
fn has_no_idle_pile(maze: &CoinMaze) -> bool {
    let is_a_choice = |&cell: &Cell| maze.worth(cell) > 0 && maze.course().maze.passage_count(cell) >= 2;
    cells_before_the_goal(maze).filter(is_a_choice).count() == piles(maze).count()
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
