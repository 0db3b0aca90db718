//! The one picture of walls that every game and route finder shares.

use super::grid::{Cell, Direction, Grid};

/// How far up a mask the bits of the passages that wrap are.
pub(super) const WRAP_SHIFT: usize = 4;

/// For each cell, the directions that are open.
///
/// A mask's low four bits are ordinary passages and its high four are passages that wrap round an edge.
/// Each bit has a fixed offset, so a step needs no division and no look at the edges.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    grid: Grid,
    pub(super) masks: Vec<u8>,
    /// For each bit of a mask, what a step through that passage adds to a cell.
    pub(super) offsets: [isize; 8],
}

impl Maze {
    /// A maze with no passages yet.
    pub fn closed(grid: Grid) -> Self {
        let cols = grid.cols as isize;
        let top_to_bottom = grid.area() as isize - cols;
        let left_to_right = cols - 1;
        Self {
            grid,
            masks: vec![0; grid.area()],
            offsets: [-cols, 1, cols, -1, top_to_bottom, -left_to_right, -top_to_bottom, left_to_right],
        }
    }

    /// A maze whose walls are whole cells: neighbouring floor cells are joined.
    pub fn of_tiles(grid: Grid, is_floor: impl Fn(Cell) -> bool) -> Self {
        let mut maze = Self::closed(grid);
        // The ladder builds mazes by the thousand, so this neither divides nor branches on a wall.
        let mut join = |cell, direction: Direction, other| {
            let is_open = u8::from(is_floor(cell) & is_floor(other));
            maze.masks[cell] |= is_open * direction.bit();
            maze.masks[other] |= is_open * direction.opposite().bit();
        };
        for row in 0..grid.rows {
            (grid.cell(row, 1)..grid.cell(row + 1, 0)).for_each(|cell| join(cell - 1, Direction::East, cell));
        }
        (grid.cols..grid.area()).for_each(|cell| join(cell - grid.cols, Direction::South, cell));
        maze
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Opens a passage both ways. One that leaves the grid wraps round.
    pub fn open(&mut self, cell: Cell, direction: Direction) {
        let shift = if self.grid.beside(cell, direction).is_some() { 0 } else { WRAP_SHIFT };
        let other = cell.wrapping_add_signed(self.offsets[direction as usize + shift]);
        self.masks[cell] |= direction.bit() << shift;
        self.masks[other] |= direction.opposite().bit() << shift;
    }

    /// Shuts a passage both ways, if there is one.
    pub fn close(&mut self, cell: Cell, direction: Direction) {
        let Some(other) = self.step(cell, direction) else { return };
        self.masks[cell] &= !plain_or_wrapping(direction);
        self.masks[other] &= !plain_or_wrapping(direction.opposite());
    }

    /// Where a passage leads, if there is one.
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let open = self.masks[cell] & plain_or_wrapping(direction);
        if open == 0 {
            return None;
        }
        let offset = self.offsets[open.trailing_zeros() as usize];
        Some(cell.wrapping_add_signed(offset))
    }

    /// Each passage from a cell and where it leads, clockwise from north.
    pub fn passages(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        Direction::ALL.into_iter().filter_map(move |direction| Some((direction, self.step(cell, direction)?)))
    }

    /// `None` unless a passage joins them.
    pub fn way_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        self.passages(from).find(|&(_, next)| next == to).map(|(way, _)| way)
    }

    pub fn passage_count(&self, cell: Cell) -> u32 {
        self.masks[cell].count_ones()
    }

    /// Whether any passage wraps round between the edge in this direction and the opposite one.
    pub fn wraps(&self, direction: Direction) -> bool {
        let wrap_bits = (direction.bit() | direction.opposite().bit()) << WRAP_SHIFT;
        let wraps = |mask: &u8| mask & wrap_bits != 0;
        // Such a passage has one end in the top row or the left column.
        if direction.is_vertical() {
            self.masks[..self.grid.cols].iter().any(wraps)
        } else {
            self.masks.iter().step_by(self.grid.cols).any(wraps)
        }
    }

    /// The cells along a route, its start included. It stops at a wall.
    pub fn walk(
        &self,
        start: Cell,
        route: impl IntoIterator<Item = Direction>,
    ) -> impl Iterator<Item = Cell> {
        let mut route = route.into_iter();
        std::iter::successors(Some(start), move |&cell| self.step(cell, route.next()?))
    }
}

/// The two bits of a mask that stand for a direction.
fn plain_or_wrapping(direction: Direction) -> u8 {
    direction.bit() | (direction.bit() << WRAP_SHIFT)
}

/// A maze with a start and goals: all that a route finder sees of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub maze: Maze,
    pub start: Cell,
    goals: Vec<Cell>,
    is_goal: Vec<bool>,
}

impl Course {
    pub fn new(maze: Maze, start: Cell, goals: Vec<Cell>) -> Self {
        let mut is_goal = vec![false; maze.grid().area()];
        for &goal in &goals {
            is_goal[goal] = true;
        }
        Self { maze, start, goals, is_goal }
    }

    pub fn grid(&self) -> Grid {
        self.maze.grid()
    }

    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.is_goal[cell]
    }
}
