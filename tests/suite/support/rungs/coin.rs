//! What a rung asks of a coin maze, checked by walking every path.

use std::collections::BTreeSet;

use mazeward::maze::Direction::{East, North, South, West};
use mazeward::maze::{Cell, Grid};

use super::conditions::{Checks, Condition};

pub fn check(text: &str) -> Checks {
    let maze = Maze::read(text);
    let Some(robot) = maze.robot else { return vec![(Condition::Robot, false)] };
    let start = Game {
        player: maze.start,
        robot: Some(robot),
        used: 1 << maze.start | 1 << robot,
        ..Game::default()
    };
    let mut wins = BTreeSet::new();
    maze.walk_on(start, &mut wins);
    let (best, _) = *wins.last().unwrap();
    let mut left_alone = start;
    while left_alone.robot.is_some() {
        maze.move_the_robot(&mut left_alone);
    }
    vec![
        (Condition::FewPiles, maze.coins.iter().filter(|&&coins| coins > 0).count() <= 9),
        (Condition::NoPileOfOne, !maze.coins.contains(&1)),
        (Condition::NoSmallChange, wins.iter().all(|&(coins, _)| coins == best || coins + 10 <= best)),
        (Condition::NoPayUnasked, !left_alone.is_paid),
        (Condition::RichBag, !wins.contains(&(best, false))),
    ]
}

/// Of 64 cells at most, since a set of cells is one word.
struct Maze {
    coins: Vec<u32>,
    doublers: Vec<Cell>,
    /// In the robot's order.
    neighbours: Vec<Vec<Cell>>,
    start: Cell,
    goal: Cell,
    robot: Option<Cell>,
    has_a_helper: bool,
}

#[derive(Clone, Copy, Default)]
struct Game {
    player: Cell,
    robot: Option<Cell>,
    used: u64,
    coins: u32,
    /// What the player has taken, with doubling left out.
    piles: u32,
    bag: u32,
    is_paid: bool,
}

impl Maze {
    fn read(text: &str) -> Self {
        let board = text.split("\n\n").next().unwrap();
        let words: Vec<&str> = board.split_whitespace().collect();
        let rows = board.lines().count();
        let grid = Grid::new(rows, words.len() / rows);
        let neighbours = |cell| {
            let beside = [South, East, North, West].into_iter().filter_map(|way| grid.beside(cell, way));
            beside.filter(|&next| words[next] != "#").collect()
        };
        let find = |mark| words.iter().position(|&word| word == mark);
        Self {
            coins: words.iter().map(|word| word.parse().unwrap_or(0)).collect(),
            doublers: (0..grid.area()).filter(|&cell| words[cell] == "x2").collect(),
            neighbours: (0..grid.area()).map(neighbours).collect(),
            start: find("S").unwrap(),
            goal: find("D").unwrap(),
            robot: find("R"),
            has_a_helper: text.contains("robot: helper"),
        }
    }

    fn steps(&self, cell: Cell, used: u64) -> impl Iterator<Item = Cell> {
        self.neighbours[cell].iter().copied().filter(move |next| used & (1 << next) == 0)
    }

    /// Notes the coins of each win, and whether a quarter of them came from the bag.
    fn walk_on(&self, game: Game, wins: &mut BTreeSet<(u32, bool)>) {
        for player in self.steps(game.player, game.used) {
            if player == self.goal {
                wins.insert((game.coins, game.is_paid && 3 * game.bag >= game.piles));
                continue;
            }
            let mut next = Game { player, used: game.used | 1 << player, ..game };
            next.piles += self.coins[player];
            next.coins += if self.doublers.contains(&player) { game.coins } else { self.coins[player] };
            self.move_the_robot(&mut next);
            if self.steps(self.goal, game.used).next().is_some() {
                self.walk_on(next, wins);
            }
        }
    }

    fn move_the_robot(&self, game: &mut Game) {
        let Some(robot) = game.robot.take() else { return };
        match self.steps(robot, game.used).next() {
            Some(cell) if cell != self.goal => {
                game.robot = Some(cell);
                game.used |= 1 << cell;
                game.bag += self.coins[cell];
            }
            home => {
                game.is_paid = home.is_some() == self.has_a_helper;
                game.coins += if game.is_paid { game.bag } else { 0 };
            }
        }
    }
}
