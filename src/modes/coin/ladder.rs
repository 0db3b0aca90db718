//! Coin mazes for the ladder: what each rung is made of, and how one is changed.

use super::conditions::{LAST_SMALL_RUNG, MOST_PILES, judge_maze};
use super::level::{CoinMaze, Robot, Square};
use crate::game::{Judge, Mix, Rung};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Dice, Grid};

const PILES: [u8; 5] = [5, 10, 10, 25, 25];

#[derive(Debug)]
pub struct CoinMix {
    grid: Grid,
    /// All that it has but blocks, piles and empty cells.
    pieces: Vec<Square>,
}

impl CoinMix {
    /// `None` unless it has few blocks, and the player could walk to every other cell.
    fn maze_of(&self, squares: Vec<Square>) -> Option<CoinMaze> {
        let blocks = squares.iter().filter(|&&square| square == Square::Block).count();
        let start = squares.iter().position(|&square| square == Square::Start)?;
        let destination = squares.iter().position(|&square| square == Square::Destination)?;
        let maze = CoinMaze::new(self.grid, squares, start, destination);
        let walks = distances(&maze.course().maze, &[start], |cell| cell == destination);
        let unreached = walks.into_iter().filter(|&walk| walk == UNREACHED).count();
        (blocks <= self.grid.area() / 5 && unreached == blocks).then_some(maze)
    }
}

impl Mix for CoinMix {
    type Sketch = CoinMaze;

    /// Fresh sketches do well here. But with still less, helpers would crowd out runaways, which take longer to fit.
    const PATIENCE: u64 = 170;

    fn choose(rung: Rung, dice: &mut Dice) -> Self {
        let sizes: &[_] = match rung.number() {
            ..=2 => &[(4, 5), (4, 6), (5, 5)],
            3..=8 => &[(5, 5), (4, 6), (4, 7)],
            9..=11 => &[(5, 5), (4, 7), (5, 6)],
            12..=14 => &[(4, 7), (5, 6), (4, 8)],
            15..=17 => &[(4, 8), (5, 7), (6, 6)],
            18.. => &[(6, 6), (6, 7), (5, 8)],
        };
        let (rows, cols) = dice.pick(sizes);
        let mut pieces = vec![Square::Start, Square::Destination, Square::Robot(dice.pick(&Robot::ALL))];
        // A doubler makes a high effort slow to find.
        if rung.number() <= LAST_SMALL_RUNG || dice.below(1 + rung.number() as usize / 4) == 0 {
            pieces.push(Square::Doubler);
        }
        Self { grid: Grid::new(rows, cols), pieces }
    }

    fn sketch(&self, dice: &mut Dice) -> Option<CoinMaze> {
        let area = self.grid.area();
        let mut squares = self.pieces.clone();
        squares.extend(vec![Square::Block; dice.below(area / 7)]);
        squares.extend((0..MOST_PILES.min(2 * area / 5)).map(|_| Square::Pile(dice.pick(&PILES))));
        squares.resize(area, Square::Empty);
        dice.shuffle(&mut squares);
        self.maze_of(squares)
    }

    fn changed(&self, maze: &CoinMaze, dice: &mut Dice) -> Option<CoinMaze> {
        let area = self.grid.area();
        let mut squares: Vec<Square> = (0..area).map(|cell| maze.square(cell)).collect();
        let cell = dice.below(area);
        match (squares[cell], dice.below(6)) {
            (Square::Empty, 0) => squares[cell] = Square::Block,
            (Square::Block, 0) => squares[cell] = Square::Empty,
            (Square::Pile(_), 0) => squares[cell] = Square::Pile(dice.pick(&PILES)),
            _ => squares.swap(cell, dice.below(area)),
        }
        self.maze_of(squares).filter(|changed| changed != maze)
    }

    fn judge(&self, maze: &CoinMaze, judge: &mut Judge) -> Option<()> {
        judge_maze(maze, judge)
    }
}
