//! What a rung asks of a coin maze, checked by walking every path.

use std::cmp::Ordering;

use mazeward::maze::{Cell, Direction, Grid, set_bits};

use super::conditions::{Checks, Condition};

pub fn check(text: &str, rung: u32) -> Checks {
    let maze = Maze::read(text);
    let mut paths = Paths { best_through: vec![None; maze.grid.area()], ..Paths::default() };
    paths.walk_on(&maze, maze.start, 1 << maze.start, 0);

    let piles: Vec<Cell> = (0..maze.grid.area()).filter(|&cell| maze.coins[cell] > 0).collect();
    let left: Vec<Cell> = piles.iter().copied().filter(|&pile| paths.best_cells & (1 << pile) == 0).collect();
    let is_far = |&pile: &Cell| maze.cells_from_the_goal(pile) > 2;
    let is_a_near_miss = |&pile: &Cell| paths.best_through[pile].is_some_and(|total| total + 5 >= paths.best);
    let fewest_left = if rung < 8 { 1 } else { 2 };
    vec![
        (Condition::OnlyMetals, piles.iter().all(|&pile| matches!(maze.coins[pile], 1 | 5 | 25))),
        (Condition::EveryPileOnAPath, piles.iter().all(|&pile| paths.best_through[pile].is_some())),
        (Condition::OneBestPath, paths.best_count == 1),
        (Condition::FewPilesLeft, (fewest_left..=4).contains(&left.len())),
        (Condition::FarPileLeft, rung < 8 || left.iter().any(is_far)),
        (Condition::NearMiss, rung < 8 || left.iter().any(is_a_near_miss)),
    ]
}

/// Of 64 cells at most, since a set of cells is one word.
struct Maze {
    grid: Grid,
    coins: Vec<u32>,
    open_neighbours: Vec<u64>,
    start: Cell,
    goal: Cell,
}

impl Maze {
    fn read(text: &str) -> Self {
        let words: Vec<&str> = text.split_whitespace().collect();
        let rows = text.lines().count();
        let grid = Grid::new(rows, words.len() / rows);
        let open_neighbours = |cell| {
            let neighbours = Direction::ALL.into_iter().filter_map(|way| grid.beside(cell, way));
            neighbours.filter(|&next| words[next] != "#").map(|next| 1 << next).sum::<u64>()
        };
        let find = |mark| words.iter().position(|&word| word == mark).unwrap();
        Self {
            grid,
            coins: words.iter().map(|word| word.parse().unwrap_or(0)).collect(),
            open_neighbours: (0..grid.area()).map(open_neighbours).collect(),
            start: find("S"),
            goal: find("D"),
        }
    }

    fn cells_from_the_goal(&self, cell: Cell) -> usize {
        let spot = self.grid.spot(cell);
        let goal = self.grid.spot(self.goal);
        spot.row.abs_diff(goal.row) + spot.col.abs_diff(goal.col)
    }
}

#[derive(Default)]
struct Paths {
    best: u32,
    best_cells: u64,
    best_count: u32,
    /// For each cell, the total of the richest path that takes it.
    best_through: Vec<Option<u32>>,
}

impl Paths {
    /// Returns the total of the richest path that begins so.
    fn walk_on(&mut self, maze: &Maze, cell: Cell, used: u64, total: u32) -> Option<u32> {
        if cell == maze.goal {
            self.count(used, total);
            return Some(total);
        }
        let mut richest = None;
        for next in set_bits(maze.open_neighbours[cell] & !used) {
            richest = richest.max(self.walk_on(maze, next, used | (1 << next), total + maze.coins[next]));
        }
        self.best_through[cell] = self.best_through[cell].max(richest);
        richest
    }

    fn count(&mut self, cells: u64, total: u32) {
        match total.cmp(&self.best) {
            Ordering::Less => {}
            Ordering::Equal => self.best_count += 1,
            Ordering::Greater => {
                self.best = total;
                self.best_cells = cells;
                self.best_count = 1;
            }
        }
    }
}
