//! Coin mazes for the ladder: what each rung is made of, how one is changed, and what keeps it lively.

use super::level::Metal::{self, Copper, Gold, Silver};
use super::level::{CoinMaze, Square};
use super::reach::PathCells;
use super::solve::sweep::richest_route;
use crate::game::{Cancel, Judge, Mix, Rung};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Dice, Grid};

const MOST_PILES_LEFT: u32 = 4;
/// Another path tempts the player if it comes within this of best.
const NEAR_MISS: u32 = 5;
/// A pile this near to `D` is easy to give up.
const NEAR_THE_GOAL: usize = 2;

#[derive(Debug)]
pub struct CoinMix {
    rung: Rung,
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
        let on_some_path = PathCells::new(maze.course()).find(start, []).len() + 1;
        (on_some_path + blocks == area).then_some(maze)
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
        Self {
            rung,
            grid: Grid::new(rows, cols),
            sacrifice: dice.pick(&[Copper, Copper, Silver, Silver, Gold]),
        }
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
        let is_high = self.rung.number() >= 8;
        let cancel = &Cancel::default();
        let best = BestPath::through(maze, None)?;
        judge.add(2 * best.equals.ilog2())?;

        let is_left = |cell: &Cell| maze.worth(*cell) > 0 && !best.cells.contains(cell);
        let left: Vec<Cell> = (0..self.grid.area()).filter(is_left).collect();
        let piles_left = left.len() as u32;
        judge.add(2 * piles_left.abs_diff(piles_left.clamp(1 + u32::from(is_high), MOST_PILES_LEFT)))?;
        let worths_left = || left.iter().map(|&pile| maze.worth(pile));
        judge.wish(worths_left().max() >= Some(self.sacrifice.coins().into()))?;
        // Leaving just one copper is the first thing that anyone tries.
        judge.require(2, worths_left().sum::<u32>() > 1)?;
        judge.require(2, !is_high || left.iter().any(|&pile| gap_to_the_goal(maze, pile) > NEAR_THE_GOAL))?;

        let effort = judge.effort(|most| maze.effort(best.coins, most, cancel))?;
        // With less, the hopeful player never goes wrong.
        judge.require(2, effort as usize >= best.cells.len() + 2)?;
        let tempts = |&pile: &Cell| {
            BestPath::through(maze, Some(pile)).is_some_and(|other| other.coins + NEAR_MISS >= best.coins)
        };
        judge.require_slowly(2, || !is_high || left.iter().any(tempts))?;
        judge.require_slowly(2, || !is_high || !best.cells.iter().any(|&cell| is_a_neck(maze, cell)))
    }
}

struct BestPath {
    cells: Vec<Cell>,
    coins: u32,
    /// How many paths are as rich, this one included.
    equals: u32,
}

impl BestPath {
    /// With a pile, it is the best of the paths that take that pile.
    fn through(maze: &CoinMaze, pile: Option<Cell>) -> Option<Self> {
        const MORE_THAN_ALL_THE_COINS: u32 = 10_000;
        let course = maze.course();
        let worth = |cell| if Some(cell) == pile { MORE_THAN_ALL_THE_COINS } else { maze.worth(cell) };
        let richest = richest_route(course, worth, &Cancel::default())?;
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
