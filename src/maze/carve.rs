//! Kruskal's algorithm.

use super::{Dice, Direction, Grid, Maze};

/// How many passages a spanning tree leaves unused.
pub fn spare_passages(grid: Grid, wrap: bool) -> usize {
    if wrap { grid.area() + 1 } else { (grid.rows - 1) * (grid.cols - 1) }
}

/// A random spanning tree, plus `extra` of the passages that it left over.
pub fn carve(grid: Grid, wrap: bool, extra: usize, dice: &mut Dice) -> Maze {
    // A passage is a cell and one bit for east or south: a million-cell dungeon has two million of them.
    let unpack =
        |passage: u32| (passage as usize / 2, [Direction::East, Direction::South][passage as usize % 2]);
    let mut passages: Vec<u32> = (0..2 * grid.area() as u32)
        .filter(|&passage| {
            let (cell, direction) = unpack(passage);
            wrap || grid.beside(cell, direction).is_some()
        })
        .collect();
    dice.shuffle(&mut passages);

    let mut maze = Maze::closed(grid);
    let mut regions = Regions::new(grid.area());
    passages.retain(|&passage| {
        let (cell, direction) = unpack(passage);
        let wrapped = || if direction == Direction::East { cell + 1 - grid.cols } else { cell % grid.cols };
        let joined = regions.join(cell, grid.beside(cell, direction).unwrap_or_else(wrapped));
        if joined {
            maze.open(cell, direction);
        }
        !joined
    });
    for &passage in dice.draw(&mut passages, extra) {
        let (cell, direction) = unpack(passage);
        maze.open(cell, direction);
    }
    maze
}

/// Union-find. A root holds minus the size of its region; any other cell holds its parent.
struct Regions(Vec<i32>);

impl Regions {
    fn new(cells: usize) -> Self {
        Self(vec![-1; cells])
    }

    fn root(&mut self, mut cell: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[cell]) {
            if self.0[parent] >= 0 {
                self.0[cell] = self.0[parent];
            }
            cell = parent;
        }
        cell
    }

    /// Returns false if the two cells were in one region already.
    fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one == other {
            return false;
        }
        let (large, small) = if self.0[one] <= self.0[other] { (one, other) } else { (other, one) };
        self.0[large] += self.0[small];
        self.0[small] = large as i32;
        true
    }
}
