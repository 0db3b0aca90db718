//! Coin mazes for the ladder: what each rung is made of, how one is changed, and what keeps it lively.

use super::level::Metal::{self, Copper, Gold, Silver};
use super::level::{CoinMaze, Square};
use super::reach::PathCells;
use super::solve::sweep::richest_route;
use crate::game::{Cancel, Judge, Mix, Rung};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Dice, Grid};

use crate::modes::common::english::count;

const MOST_PILES_LEFT: u32 = 4;
/// Another path tempts the player if it comes within this of best.
const NEAR_MISS: u32 = 5;
/// A pile this near to `D` is easy to give up.
const NEAR_THE_GOAL: usize = 2;

#[derive(Debug)]
pub struct CoinMix {
    grid: Grid,
    /// Best leaves a pile of this metal or a richer one. Left to itself, it would leave only copper.
    sacrifice: Metal,
}

fn any_pile(dice: &mut Dice) -> Square {
    Square::Pile(dice.pick(&[Copper, Copper, Silver, Silver, Gold]).coins())
}

impl CoinMix {
    /// `None` unless it has a few blocks, not too much gold, and every pile on some path.
    fn maze_of(&self, squares: Vec<Square>) -> Option<CoinMaze> {
        let area = self.grid.area();
        let count = |wanted| squares.iter().filter(|&&square| square == wanted).count();
        let blocks = count(Square::Block);
        if !(area / 16..=area / 4).contains(&blocks) || 3 * count(Square::Pile(Gold.coins())) > area {
            return None;
        }
        let start = squares.iter().position(|&square| square == Square::Start)?;
        let destination = squares.iter().position(|&square| square == Square::Destination)?;
        let maze = CoinMaze::new(self.grid, squares, start, destination);
        Some(maze).filter(has_every_pile_on_a_path)
    }
}

impl Mix for CoinMix {
    type Sketch = CoinMaze;

    fn choose(rung: Rung, dice: &mut Dice) -> Self {
        let sizes: &[_] = match rung.number() {
            ..=2 => &[(3, 5), (4, 4), (4, 4)],
            3..=5 => &[(4, 4), (4, 5), (5, 4), (3, 6)],
            6..=10 => &[(4, 6), (5, 5), (5, 5), (4, 7)],
            11..=15 => &[(5, 6), (6, 5), (5, 7), (6, 6)],
            16.. => &[(6, 6), (5, 7), (6, 7), (6, 7)],
        };
        let (rows, cols) = dice.pick(sizes);
        Self { grid: Grid::new(rows, cols), sacrifice: dice.pick(&[Copper, Copper, Silver, Silver, Gold]) }
    }

    fn sketch(&self, dice: &mut Dice) -> Option<CoinMaze> {
        let mut squares = vec![Square::Block; self.grid.area() / 7];
        squares.extend([Square::Start, Square::Destination]);
        squares.resize_with(self.grid.area(), || any_pile(dice));
        dice.shuffle(&mut squares);
        self.maze_of(squares)
    }

    fn changed(&self, maze: &CoinMaze, dice: &mut Dice) -> Option<CoinMaze> {
        let area = self.grid.area();
        let mut squares: Vec<Square> = (0..area).map(|cell| maze.square(cell)).collect();
        for _ in 0..dice.within(1..=2) {
            let cell = dice.below(area);
            match dice.below(8) {
                0 => squares[cell] = Square::Block,
                1..=3 => squares.swap(cell, dice.below(area)),
                _ => squares[cell] = any_pile(dice),
            }
        }
        self.maze_of(squares)
    }

    fn judge(&self, maze: &CoinMaze, judge: &mut Judge) -> Option<()> {
        judge_maze(maze, self.sacrifice, judge)
    }
}

impl CoinMaze {
    /// Adds the conditions that a climb meets by the way it builds a maze.
    pub(in crate::modes) fn judge_for_an_author(&self, judge: &mut Judge) -> Option<()> {
        if !self.is_a_sum() || self.has(Square::Empty) {
            return judge.require(1, false, "It has pieces that no level of the ladder has.");
        }
        if !has_every_pile_on_a_path(self) {
            return judge.require(1, false, "Some piles lie on no path to D.");
        }
        judge_maze(self, Copper, judge)?;
        judge.require(1, self.is_all_metals(), "It has piles other than 1, 5 and 25.")
    }
}

fn has_every_pile_on_a_path(maze: &CoinMaze) -> bool {
    let course = maze.course();
    let open_cells = (0..course.grid().area()).filter(|&cell| maze.square(cell) != Square::Block).count();
    PathCells::new(course).find(course.start, []).len() + 1 == open_cells
}

fn judge_maze(maze: &CoinMaze, sacrifice: Metal, judge: &mut Judge) -> Option<()> {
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
    let worths_left = || left.iter().map(|&pile| maze.worth(pile));
    judge.wish(worths_left().max() >= Some(sacrifice.coins().into()))?;
    // Leaving just one copper is the first thing that anyone tries.
    judge.require(2, worths_left().sum::<u32>() > 1, "Best gives up one coin at most.")?;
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
    let has_a_neck = || best.cells.iter().any(|&cell| is_a_neck(maze, cell));
    judge.require_slowly(
        2,
        || !is_high || left.iter().any(tempts),
        "No other choice of piles comes near to best.",
    )?;
    judge.require_slowly(2, || !is_high || !has_a_neck(), "One cell splits it into two small puzzles.")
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
    let (spot, goal) = (grid.spot(cell), grid.spot(maze.destination()));
    spot.row.abs_diff(goal.row) + spot.col.abs_diff(goal.col)
}
