//! Random mazes, carved by Kruskal's algorithm.

use super::dice::Dice;
use super::grid::{Cell, Direction, Grid, Spot};
use super::passages::Maze;

/// How many passages a spanning tree leaves unused.
pub fn spare_passages(grid: Grid, wrap: bool) -> usize {
    if wrap { grid.area() + 1 } else { (grid.rows - 1) * (grid.cols - 1) }
}

/// What became of a wall that was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallFate {
    /// It lay between two regions.
    Opened,
    /// Opening it would have made a loop.
    Kept,
    /// It was kept, and then opened to make a loop.
    Extra,
}

/// A random spanning tree, plus `extra` of the passages that it left over.
pub fn carve(grid: Grid, wrap: bool, extra: usize, dice: &mut Dice) -> Maze {
    carve_observed(grid, wrap, extra, dice, |_, _| {})
}

pub(super) fn carve_observed(
    grid: Grid,
    wrap: bool,
    extra: usize,
    dice: &mut Dice,
    mut observe: impl FnMut(Wall, WallFate),
) -> Maze {
    let mut walls = Wall::all(grid, wrap);
    dice.shuffle(&mut walls);

    let mut maze = Maze::closed(grid);
    let mut regions = Regions::new(grid.area());
    // The walls left standing move to the front of the list, which saves the memory of a second one.
    let mut standing = 0;
    for index in 0..walls.len() {
        let wall = walls[index];
        let joined = regions.join(wall.cell(), wall.far_cell(grid));
        observe(wall, if joined { WallFate::Opened } else { WallFate::Kept });
        if joined {
            maze.open(wall.cell(), wall.direction());
        } else {
            walls[standing] = wall;
            standing += 1;
        }
    }
    for &wall in dice.draw(&mut walls[..standing], extra) {
        observe(wall, WallFate::Extra);
        maze.open(wall.cell(), wall.direction());
    }
    maze
}

/// The east or south wall of a cell, packed small because the largest dungeon has two million of them.
#[derive(Clone, Copy)]
pub struct Wall(u32);

impl Wall {
    /// Every wall that could be opened. Those on the grid's edge count only if the maze wraps.
    fn all(grid: Grid, wrap: bool) -> Vec<Self> {
        let can_open = |wall: &Self| wrap || grid.beside(wall.cell(), wall.direction()).is_some();
        (0..2 * grid.area() as u32).map(Self).filter(can_open).collect()
    }

    /// One on the north or west side belongs to the next cell that way, which may be at the opposite edge.
    pub(super) fn beside(grid: Grid, cell: Cell, way: Direction) -> Self {
        let Spot { row, col } = match way {
            Direction::East | Direction::South => grid.spot(cell),
            Direction::North | Direction::West => grid.wrapping_step(grid.spot(cell), way),
        };
        Self(2 * grid.cell(row, col) as u32 + u32::from(way.is_vertical()))
    }

    /// Below twice the number of cells.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    pub fn cell(self) -> Cell {
        self.0 as Cell / 2
    }

    pub fn direction(self) -> Direction {
        if self.0.is_multiple_of(2) { Direction::East } else { Direction::South }
    }

    /// The cell on the other side. For a wall on the grid's edge, that is at the opposite edge.
    pub fn far_cell(self, grid: Grid) -> Cell {
        let cell = self.cell();
        match grid.beside(cell, self.direction()) {
            Some(neighbour) => neighbour,
            None if self.direction() == Direction::East => cell + 1 - grid.cols,
            None => cell % grid.cols,
        }
    }
}

/// Union-find. A root holds minus the size of its region; any other cell holds its parent.
struct Regions(Vec<i32>);

impl Regions {
    fn new(cells: usize) -> Self {
        Self(vec![-1; cells])
    }

    fn root(&mut self, mut cell: Cell) -> Cell {
        while let Ok(parent) = usize::try_from(self.0[cell]) {
            // Pointing each cell at its grandparent keeps later searches short.
            if self.0[parent] >= 0 {
                self.0[cell] = self.0[parent];
            }
            cell = parent;
        }
        cell
    }

    /// Returns false if the two cells were in one region already.
    fn join(&mut self, one: Cell, other: Cell) -> bool {
        let one = self.root(one);
        let other = self.root(other);
        if one == other {
            return false;
        }
        // Sizes are stored negated, so the lower number is the larger region.
        let (large, small) = if self.0[one] <= self.0[other] { (one, other) } else { (other, one) };
        self.0[large] += self.0[small];
        self.0[small] = large as i32;
        true
    }
}
