//! What a rung asks of a coin maze, checked by walking every path.

use std::collections::BTreeSet;

use mazeward::maze::Direction::{East, North, South, West};
use mazeward::maze::{Cell, Grid};

use super::conditions::{Checks, Condition};

pub fn check(text: &str, rung: u32) -> Checks {
    let maze = Maze::read(text, 7 + (rung + 1) / 3);
    let Some(robot) = maze.robot else { return vec![(Condition::Robot, false)] };
    let start = Game {
        player: maze.start,
        robot: Some(robot),
        used: 1 << maze.start | 1 << robot,
        robots_cells: 1 << robot,
        ..Game::default()
    };
    let mut wins = BTreeSet::new();
    maze.walk_on(start, &mut wins);
    let best = *wins.last().unwrap();
    let best_wins = || wins.iter().filter(|win| win.coins == best.coins);
    let is_near = |win: &&Win| win.is_paid && best.coins - win.coins < (best.coins / 7).max(10);
    let near_ways: BTreeSet<u64> = wins.iter().filter(is_near).map(|win| win.robots_cells).collect();
    let mut left_alone = start;
    while left_alone.robot.is_some() {
        maze.move_the_robot(&mut left_alone);
    }
    vec![
        (Condition::FewPiles, maze.coins.iter().filter(|&&coins| coins > 0).count() <= 9),
        (Condition::NoPileOfOne, !maze.coins.contains(&1)),
        (Condition::NoSmallChange, wins.iter().all(|win| !(1..10).contains(&(best.coins - win.coins)))),
        (Condition::NoPayUnasked, !left_alone.is_paid),
        (Condition::RichBag, best_wins().all(|win| win.has_a_rich_bag)),
        (Condition::OneWayToSteer, best_wins().all(|win| win.robots_cells == best.robots_cells)),
        (Condition::LongSteering, best_wins().any(|win| win.is_steered_late)),
        (Condition::DoubledBag, best_wins().any(|win| win.doubles_the_bag)),
        (Condition::NearMisses, near_ways.iter().filter(|&&cells| cells != best.robots_cells).count() >= 2),
    ]
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Win {
    coins: u32,
    /// Whether a quarter of the coins came from it.
    has_a_rich_bag: bool,
    robots_cells: u64,
    is_steered_late: bool,
    is_paid: bool,
    doubles_the_bag: bool,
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
    first_late_move: u32,
}

#[derive(Clone, Copy, Default)]
struct Game {
    player: Cell,
    robot: Option<Cell>,
    moves: u32,
    used: u64,
    robots_cells: u64,
    /// Those that the player entered on a late move.
    late_cells: u64,
    is_steered_late: bool,
    coins: u32,
    /// What the player has taken, with doubling left out.
    piles: u32,
    bag: u32,
    is_paid: bool,
    doubles_the_bag: bool,
}

impl Maze {
    fn read(text: &str, first_late_move: u32) -> Self {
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
            first_late_move,
        }
    }

    fn steps(&self, cell: Cell, used: u64) -> impl Iterator<Item = Cell> {
        self.neighbours[cell].iter().copied().filter(move |next| used & (1 << next) == 0)
    }

    fn walk_on(&self, game: Game, wins: &mut BTreeSet<Win>) {
        for player in self.steps(game.player, game.used) {
            if player == self.goal {
                let Game { coins, robots_cells, is_steered_late, is_paid, doubles_the_bag, .. } = game;
                let has_a_rich_bag = is_paid && 3 * game.bag >= game.piles;
                wins.insert(Win {
                    coins,
                    has_a_rich_bag,
                    robots_cells,
                    is_steered_late,
                    is_paid,
                    doubles_the_bag,
                });
                continue;
            }
            let mut next = Game { player, moves: game.moves + 1, used: game.used | 1 << player, ..game };
            next.late_cells |= u64::from(next.moves >= self.first_late_move) << player;
            next.piles += self.coins[player];
            next.coins += if self.doublers.contains(&player) { game.coins } else { self.coins[player] };
            next.doubles_the_bag |= game.is_paid && self.doublers.contains(&player);
            self.move_the_robot(&mut next);
            if self.steps(self.goal, game.used).next().is_some() {
                self.walk_on(next, wins);
            }
        }
    }

    fn move_the_robot(&self, game: &mut Game) {
        let Some(robot) = game.robot.take() else { return };
        let mut refused = self.neighbours[robot].iter().take_while(|&cell| game.used & (1 << cell) != 0);
        game.is_steered_late |= refused.any(|cell| game.late_cells & (1 << cell) != 0);
        match self.steps(robot, game.used).next() {
            Some(cell) if cell != self.goal => {
                game.robot = Some(cell);
                game.used |= 1 << cell;
                game.robots_cells |= 1 << cell;
                game.bag += self.coins[cell];
            }
            home => {
                game.is_paid = home.is_some() == self.has_a_helper;
                game.coins += if game.is_paid { game.bag } else { 0 };
            }
        }
    }
}
