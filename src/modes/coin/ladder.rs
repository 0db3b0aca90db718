//! Coin mazes for the ladder: what each rung is made of, and how one is changed.

use super::chase::Chase;
use super::conditions::{LAST_SMALL_RUNG, MOST_PILES, judge_maze};
use super::level::{CoinMaze, Robot, Square};
use super::rehearsal::rehearse;
use super::robot::RobotsWay;
use super::solve::rivals::{Win, best_win};
use crate::game::{Judge, Mix, Playthrough, Rung};
use crate::maze::route::{Route, UNREACHED, distances};
use crate::maze::{Cell, Dice, Grid};

const PILES: [u8; 5] = [5, 10, 10, 25, 25];

#[derive(Debug)]
pub struct CoinMix {
    rung: Rung,
    grid: Grid,
    robot: Robot,
    blocks: usize,
    doublers: usize,
}

#[derive(Clone)]
pub struct CoinSketch {
    pub maze: CoinMaze,
    /// The win that it was built round. Only piles and doublers move, so this is always a win, if not the best.
    rehearsed: Route,
}

impl CoinMix {
    /// With no coins. `None` unless the player could walk to every cell, and the robot needs steering.
    fn bare_maze(&self, dice: &mut Dice) -> Option<CoinMaze> {
        let mut cells: Vec<Cell> = (0..self.grid.area()).collect();
        let &[start, destination, robot, ref blocks @ ..] = dice.draw(&mut cells, 3 + self.blocks) else {
            return None;
        };
        let mut squares = vec![Square::Empty; self.grid.area()];
        squares[robot] = Square::Robot(self.robot);
        blocks.iter().for_each(|&cell| squares[cell] = Square::Block);
        let maze = CoinMaze::new(self.grid, squares, start, destination);
        let walks = distances(&maze.course().maze, &[start], |cell| cell == destination);
        let unreached = walks.into_iter().filter(|&walk| walk == UNREACHED).count();
        let left_alone = RobotsWay::of(&maze, Playthrough::<CoinMaze>::new(maze.clone()).end());
        (unreached == self.blocks && !self.robot.pays(left_alone.ends_at_home)).then_some(maze)
    }

    /// The first doubler comes near the end, where it may double the bag.
    fn with_doublers(&self, mut maze: CoinMaze, chase: &Chase<'_>, dice: &mut Dice) -> CoinMaze {
        let last = chase.moves() - 1;
        for moves in [last - 2..=last, 3..=last - 3].into_iter().take(self.doublers) {
            maze = maze.with_square(chase.player_after(dice.within(moves)), Square::Doubler);
        }
        maze
    }

    /// Piles on the player's path show the way, so a higher rung has more on the robot's.
    fn with_piles(&self, mut maze: CoinMaze, chase: &Chase<'_>, dice: &mut Dice) -> Option<CoinMaze> {
        let robots_piles = 4 + self.rung.number() as usize / 6;
        for _ in 0..robots_piles {
            maze = with_a_pile(&maze, chase.robots_path.iter().copied(), dice)?;
        }
        for _ in robots_piles..MOST_PILES {
            maze = with_a_pile(&maze, chase.cells(), dice)?;
        }
        Some(maze)
    }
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

    /// A first sketch is often nearly right, so a new one is worth more than a long wait.
    const PATIENCE: u64 = 30;
    const WORST_START: u32 = 20;

    fn choose(rung: Rung, dice: &mut Dice) -> Self {
        use Robot::{Helper, Runaway};
        let (sizes, blocks): (&[_], _) = match rung.number() {
            ..=2 => (&[(4, 6), (5, 5), (4, 7)], 1..=2),
            3..=8 => (&[(5, 5), (4, 7), (5, 6), (4, 8)], 1..=2),
            9..=13 => (&[(5, 6), (4, 8), (5, 7)], 1..=3),
            14..=17 => (&[(5, 7), (6, 6)], 1..=3),
            18.. => (&[(6, 6), (6, 7), (5, 8)], 1..=3),
        };
        let (rows, cols) = dice.pick(sizes);
        // A helper is sooner fitted to a maze, and would crowd out the runaway. In a small one it is also duller.
        let robots: &[_] = match rung.number() {
            ..=LAST_SMALL_RUNG => &[Runaway, Runaway, Runaway, Helper],
            8..=12 => &[Runaway, Runaway, Helper],
            13.. => &Robot::ALL,
        };
        let robot = dice.pick(robots);
        Self {
            rung,
            grid: Grid::new(rows, cols),
            robot,
            blocks: dice.within(blocks),
            doublers: dice.pick(&[1, 2, 2]),
        }
    }

    fn sketch(&self, dice: &mut Dice) -> Option<CoinSketch> {
        let bare = self.bare_maze(dice)?;
        let rehearsed = rehearse(&bare, self.rung, dice)?;
        let chase = Chase::along(&bare, &rehearsed);
        let maze = self.with_doublers(bare.clone(), &chase, dice);
        Some(CoinSketch { maze: self.with_piles(maze, &chase, dice)?, rehearsed })
    }

    fn changed(&self, sketch: &CoinSketch, dice: &mut Dice) -> Option<CoinSketch> {
        let CoinSketch { maze, rehearsed } = sketch;
        let on_the_way: Vec<Cell> = Chase::along(maze, rehearsed).cells().collect();
        let pile = dice.pick(&maze.piles);
        let changed = match dice.below(5) {
            0 => maze.with_square(pile, any_pile(dice)),
            1 => with_two_swapped(maze, pile, dice.below(self.grid.area()))?,
            2 => with_two_swapped(maze, dice.pick(&maze.doublers), dice.pick(&on_the_way))?,
            _ => with_two_swapped(maze, pile, dice.pick(&on_the_way))?,
        };
        (changed != *maze).then(|| CoinSketch { maze: changed, rehearsed: rehearsed.clone() })
    }

    fn judge(&self, sketch: &CoinSketch, judge: &mut Judge) -> Option<()> {
        let CoinSketch { maze, rehearsed } = sketch;
        let known = Win { coins: Chase::along(maze, rehearsed).coins(), route: rehearsed.clone() };
        judge_maze(maze, &best_win(maze, known, &judge.cancel)?.route, judge)
    }
}

/// `None` if the other is a block, or where someone begins or ends.
fn with_two_swapped(maze: &CoinMaze, cell: Cell, other: Cell) -> Option<CoinMaze> {
    let may_move = matches!(maze.square(other), Square::Empty | Square::Pile(_) | Square::Doubler);
    may_move.then(|| maze.with_square(cell, maze.square(other)).with_square(other, maze.square(cell)))
}
