//! What keeps a coin maze lively that has no robot and no doubler. The ladder makes none, but an author may.

use super::level::CoinMaze;
use super::reach::PathCells;
use super::solve::sweep::richest_route;
use crate::game::{Cancel, Judge};
use crate::maze::Cell;
use crate::maze::route::{UNREACHED, distances};
use crate::modes::common::english::count;

const MOST_PILES_LEFT: u32 = 4;
/// Another path tempts the player if it comes within this of best.
const NEAR_MISS: u32 = 5;
/// A pile this near to `D` is easy to give up.
const NEAR_THE_GOAL: usize = 2;

pub(super) fn judge_plain_maze(maze: &CoinMaze, judge: &mut Judge) -> Option<()> {
    let course = maze.course();
    let mut path_cells = PathCells::new(course);
    let on_a_path = path_cells.find(course.start, []);
    if on_a_path.iter().map(|&cell| maze.worth(cell)).sum::<u32>() < maze.all_coins() {
        return judge.require(1, false, "Some piles lie on no path to D.");
    }
    let is_high = judge.rung.number() >= 8;
    let cancel = &judge.cancel.clone();
    let best = BestPath::through(maze, None, cancel)?;
    judge.charge(2 * best.equals.ilog2(), || "More than one path is best.")?;

    let is_left = |cell: &Cell| maze.worth(*cell) > 0 && !best.cells.contains(cell);
    let left: Vec<Cell> = (0..maze.course().grid().area()).filter(is_left).collect();
    let piles_left = left.len() as u32;
    let least_left = 1 + u32::from(is_high);
    judge.charge(2 * piles_left.abs_diff(piles_left.clamp(least_left, MOST_PILES_LEFT)), || {
        let piles = count(piles_left, "pile");
        format!("Best leaves {piles}, and its rung asks for {least_left} to {MOST_PILES_LEFT}.")
    })?;
    // Leaving just one copper is the first thing that anyone tries.
    let coins_left: u32 = left.iter().map(|&pile| maze.worth(pile)).sum();
    judge.require(2, coins_left > 1, "Best gives up one coin at most.")?;
    let leaves_a_far_pile = left.iter().any(|&pile| gap_to_the_goal(maze, pile) > NEAR_THE_GOAL);
    judge.require(2, !is_high || leaves_a_far_pile, "Best leaves no pile that is far from D.")?;

    let effort = judge.effort(|most| maze.effort(best.coins, most, cancel))?;
    // With less, the hopeful player never goes wrong.
    judge.require(
        2,
        effort as usize >= best.cells.len() + 2,
        "Always taking the richest step finds best.",
    )?;
    let tempts = |&pile: &Cell| {
        BestPath::through(maze, Some(pile), cancel).is_some_and(|other| other.coins + NEAR_MISS >= best.coins)
    };
    judge.require(2, !is_high || left.iter().any(tempts), "No other choice of piles comes near to best.")?;
    let has_a_neck = || best.cells.iter().any(|&cell| is_a_neck(maze, cell));
    judge.require(2, !is_high || !has_a_neck(), "One cell splits it into two small puzzles.")?;
    judge.require(1, maze.is_all_metals(), "It has piles other than 1, 5 and 25.")
}

struct BestPath {
    cells: Vec<Cell>,
    coins: u32,
    /// How many paths are as rich, this one included.
    equals: u32,
}

impl BestPath {
    /// With a pile, it is the best of the paths that take that pile.
    fn through(maze: &CoinMaze, pile: Option<Cell>, cancel: &Cancel) -> Option<Self> {
        let more_than_all = maze.all_coins() + 1;
        let course = maze.course();
        let worth = |cell| if Some(cell) == pile { more_than_all } else { maze.worth(cell) };
        let richest = richest_route(course, worth, cancel)?;
        let cells: Vec<Cell> = course.maze.walk(course.start, richest.route).collect();
        Some(Self { coins: cells.iter().map(|&cell| maze.worth(cell)).sum(), cells, equals: richest.paths })
    }
}

/// Whether the way through a cell joins two large parts, which are then two small puzzles and not one hard one.
fn is_a_neck(maze: &CoinMaze, cell: Cell) -> bool {
    let course = maze.course();
    let reached = |barred: Option<Cell>| {
        let walks = distances(&course.maze, &[course.start], |other| Some(other) == barred);
        walks.into_iter().filter(|&walk| walk != UNREACHED).count()
    };
    let (before, all) = (reached(Some(cell)), reached(None));
    4 * before.min(all - before) > all
}

/// The rows apart, plus the columns apart.
fn gap_to_the_goal(maze: &CoinMaze, cell: Cell) -> usize {
    let grid = maze.course().grid();
    grid.spot(cell).steps_to(grid.spot(maze.destination()))
}
