//! Coin mazes for the ladder: what each rung is made of, and how one is changed.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::chase::Chase;
use super::conditions::{LAST_SMALL_RUNG, MOST_MOVES_TO_THE_DOUBLER, MOST_PILES, judge_for_a_climb};
use super::level::{CoinMaze, Robot, Square};
use super::rehearsal::{is_matched, rehearse};
use super::robot::pays_if_left_alone;
use super::wins::Wins;
use crate::game::{Judge, Mix, Rung};
use crate::maze::route::{Route, UNREACHED, distances};
use crate::maze::{Cell, Dice, Grid};

const PILES: [u8; 5] = [5, 10, 10, 25, 25];
/// In a first sketch.
const PILES_ON_THE_ROBOTS_PATH: usize = 6;

#[derive(Debug)]
pub struct CoinMix {
    rung: Rung,
    grid: Grid,
    robot: Robot,
    blocks: usize,
    /// Whether a doubler comes before the bag, which makes the sums harder.
    doubles_early: bool,
}

#[derive(Clone)]
pub struct CoinSketch {
    pub maze: CoinMaze,
    /// The win that it was built round, and all the others. Only piles move, so these stay the same.
    rehearsed: Route,
    wins: Arc<Wins>,
}

impl Hash for CoinSketch {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.maze.piles.iter().for_each(|&pile| (pile, self.maze.worth(pile)).hash(hasher));
    }
}

impl CoinMix {
    /// With no coins.
    fn bare_maze(&self, dice: &mut Dice) -> Option<CoinMaze> {
        let mut cells: Vec<Cell> = (0..self.grid.area()).collect();
        let &[start, destination, robot, ref blocks @ ..] = dice.draw(&mut cells, 3 + self.blocks) else {
            return None;
        };
        let mut squares = vec![Square::Empty; self.grid.area()];
        squares[robot] = Square::Robot(self.robot);
        blocks.iter().for_each(|&cell| squares[cell] = Square::Block);
        Some(CoinMaze::new(self.grid, squares, start, destination))
    }

    /// Whether the player could walk to every cell but the blocks.
    fn is_in_one_piece(&self, maze: &CoinMaze) -> bool {
        let walks = distances(&maze.course().maze, &[maze.course().start], |cell| cell == maze.destination());
        walks.into_iter().filter(|&walk| walk == UNREACHED).count() == self.blocks
    }

    /// The first comes just after the bag. The second may fall on the same cell, and then there is only one.
    fn with_doublers(&self, chase: &Chase<'_>, dice: &mut Dice) -> CoinMaze {
        let paid_on = chase.moves_while_it_runs();
        let last = chase.moves() - 1;
        let first = paid_on + 1..=last.min(paid_on + MOST_MOVES_TO_THE_DOUBLER);
        let second = if self.doubles_early { 3..=paid_on } else { paid_on + 1..=last };
        let mut maze = chase.maze.clone();
        for moves in [first, second] {
            maze = maze.with_square(chase.player_after(dice.within(moves)), Square::Doubler);
        }
        maze
    }
}

fn with_piles(chase: &Chase<'_>, dice: &mut Dice) -> Option<CoinMaze> {
    let mut maze = chase.maze.clone();
    for _ in 0..PILES_ON_THE_ROBOTS_PATH {
        maze = with_a_pile(&maze, chase.robots_cells(), dice)?;
    }
    for _ in PILES_ON_THE_ROBOTS_PATH..MOST_PILES {
        maze = with_a_pile(&maze, chase.cells(), dice)?;
    }
    Some(maze)
}

/// On one of some cells. `None` if none of them is empty.
fn with_a_pile(maze: &CoinMaze, cells: impl Iterator<Item = Cell>, dice: &mut Dice) -> Option<CoinMaze> {
    let empty: Vec<Cell> = cells.filter(|&cell| maze.square(cell) == Square::Empty).collect();
    (!empty.is_empty()).then(|| maze.with_square(dice.pick(&empty), any_pile(dice)))
}

fn any_pile(dice: &mut Dice) -> Square {
    Square::Pile(dice.pick(&PILES))
}

impl Mix for CoinMix {
    type Sketch = CoinSketch;

    fn choose(rung: Rung, dice: &mut Dice) -> Self {
        let (sizes, blocks): (&[_], _) = match rung.number() {
            ..=LAST_SMALL_RUNG => (&[(4, 7), (4, 8), (5, 6), (5, 6), (5, 6)], 0..=1),
            9..=12 => (&[(5, 6), (4, 8), (5, 7)], 0..=2),
            13..=16 => (&[(5, 7), (6, 6)], 0..=2),
            17.. => (&[(6, 7), (5, 8)], 1..=3),
        };
        let (rows, cols) = dice.pick(sizes);
        Self {
            rung,
            grid: Grid::new(rows, cols),
            // A helper is duller, since it is mostly walked beside.
            robot: dice.pick(&[Robot::Runaway, Robot::Runaway, Robot::Helper]),
            blocks: dice.within(blocks),
            doubles_early: rung.number() > LAST_SMALL_RUNG || dice.below(2) == 0,
        }
    }

    fn patience(&self) -> u64 {
        150
    }

    fn sketch(&self, dice: &mut Dice) -> Option<CoinSketch> {
        let bare = self.bare_maze(dice).filter(|maze| !pays_if_left_alone(maze))?;
        let (maze, rehearsed) = rehearse(&bare, self.rung, dice, |chase, dice| {
            let maze = self.with_doublers(chase, dice);
            let is_worth_a_climb =
                self.is_in_one_piece(&maze) && !is_matched(&Chase::along(&maze, &chase.route));
            is_worth_a_climb.then(|| (maze, chase.route.clone()))
        })?;
        let wins = Wins::of(&maze, 0)?.into();
        Some(CoinSketch { maze: with_piles(&Chase::along(&maze, &rehearsed), dice)?, rehearsed, wins })
    }

    fn changed(&self, sketch: &CoinSketch, dice: &mut Dice) -> Option<CoinSketch> {
        let CoinSketch { maze, rehearsed, wins } = sketch;
        let on_the_way = || Vec::from_iter(Chase::along(maze, rehearsed).cells());
        let pile = dice.pick(&maze.piles);
        let maze = match dice.below(5) {
            0 => maze.with_square(pile, any_pile(dice)),
            1 => with_two_swapped(maze, pile, dice.below(self.grid.area()))?,
            _ => with_two_swapped(maze, pile, dice.pick(&on_the_way()))?,
        };
        Some(CoinSketch { maze, rehearsed: rehearsed.clone(), wins: wins.clone() })
    }

    fn judge(&self, sketch: &CoinSketch, judge: &mut Judge) -> Option<()> {
        judge_for_a_climb(&Chase::along(&sketch.maze, &sketch.rehearsed), &sketch.wins, judge)
    }
}

/// `None` unless the other is empty or has a pile.
fn with_two_swapped(maze: &CoinMaze, pile: Cell, other: Cell) -> Option<CoinMaze> {
    let may_move = matches!(maze.square(other), Square::Empty | Square::Pile(_));
    may_move.then(|| maze.with_square(pile, maze.square(other)).with_square(other, maze.square(pile)))
}
