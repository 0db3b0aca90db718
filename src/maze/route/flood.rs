//! The game's one breadth-first search.

use super::observer::Observer;
use crate::maze::grid::{Cell, Direction, Route};
use crate::maze::passages::{Course, Maze, WRAP_SHIFT};

/// The distance to a cell that no route leads to. Two such distances can be added without overflow.
pub const UNREACHED: u32 = u32::MAX / 4;

/// What the search does with a cell that it has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Spread,
    /// No route may pass through this cell.
    Skip,
    Stop,
}

impl Flow {
    pub fn to_goal(course: &Course) -> impl Fn(Cell, u32) -> Self {
        |cell, _| if course.is_goal(cell) { Self::Stop } else { Self::Spread }
    }

    /// Heads for `target` without crossing a goal, which would end the game.
    pub fn to_cell(course: &Course, target: Cell) -> impl Fn(Cell, u32) -> Self {
        move |cell, _| match cell {
            _ if cell == target => Self::Stop,
            _ if course.is_goal(cell) => Self::Skip,
            _ => Self::Spread,
        }
    }
}

// The two values of `came_by` that are not a passage.
const UNSEEN: u8 = 0;
const SOURCE: u8 = u8::MAX;

/// A search that can be run again and again, each time at the cost of only the cells that it reaches.
pub struct Flood<'a> {
    maze: &'a Maze,
    /// The mask bit of the passage that led to each cell.
    came_by: Vec<u8>,
    /// The cells in the order reached. It has a spare slot, because `run` writes one past the last.
    queue: Vec<u32>,
    /// How many cells the last run put in the queue.
    reached: usize,
}

impl<'a> Flood<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let area = maze.grid().area();
        Self { maze, came_by: vec![UNSEEN; area], queue: vec![0; area + 1], reached: 0 }
    }

    /// Shows `visit` each cell and its distance, nearest first. Returns the cell at which it stopped.
    pub fn run(
        &mut self,
        sources: &[Cell],
        observer: &mut impl Observer,
        mut visit: impl FnMut(Cell, u32) -> Flow,
    ) -> Option<Cell> {
        let masks = self.maze.masks.as_slice();
        let offsets = self.maze.offsets;
        // With equal lengths, one bounds check serves both slices.
        let came_by = &mut self.came_by[..masks.len()];
        let queue = self.queue.as_mut_slice();
        for &cell in &queue[..self.reached] {
            came_by[cell as usize] = UNSEEN;
        }
        for (index, &source) in sources.iter().enumerate() {
            came_by[source] = SOURCE;
            queue[index] = source as u32;
        }

        let mut head = 0;
        let mut tail = sources.len();
        let mut distance = 0;
        // Where in the queue the cells at `distance` end.
        let mut ring_end = tail;
        let stop = loop {
            if head == ring_end {
                if head == tail {
                    break None;
                }
                ring_end = tail;
                distance += 1;
            }
            let cell = queue[head] as usize;
            head += 1;
            observer.enter(cell);
            let open = match visit(cell, distance) {
                Flow::Spread => masks[cell],
                Flow::Skip => continue,
                Flow::Stop => break Some(cell),
            };
            // Branches on walls are mispredicted too often, so this uses arithmetic instead. A wall's
            // offset becomes 0, which leads back to this cell, already seen. Every neighbour is written
            // to the queue, but `tail` moves on only for a new one.
            let mut reach = |bit: usize| {
                let ones_if_open = -isize::from((open >> bit) & 1);
                let next = cell.wrapping_add_signed(offsets[bit] & ones_if_open);
                let is_new = came_by[next] == UNSEEN;
                came_by[next] |= u8::from(is_new) << bit;
                queue[tail] = next as u32;
                tail += usize::from(is_new);
                if is_new {
                    observer.queue(next);
                }
            };
            (0..WRAP_SHIFT).for_each(&mut reach);
            if open >> WRAP_SHIFT != 0 {
                (WRAP_SHIFT..offsets.len()).for_each(&mut reach);
            }
        };
        self.reached = tail;
        stop
    }

    /// A shortest route from `start` to the cell at which `visit` stops.
    pub fn route(
        &mut self,
        start: Cell,
        observer: &mut impl Observer,
        visit: impl FnMut(Cell, u32) -> Flow,
    ) -> Option<Route> {
        let end = self.run(&[start], observer, visit)?;
        Some(self.route_to(end))
    }

    /// The route to a cell that the last run reached.
    pub fn route_to(&self, mut cell: Cell) -> Route {
        let mut route = Route::new();
        while self.came_by[cell] != SOURCE {
            let bit = self.came_by[cell].trailing_zeros() as usize;
            route.push(Direction::ALL[bit % WRAP_SHIFT]);
            cell = cell.wrapping_add_signed(-self.maze.offsets[bit]);
        }
        route.reverse();
        route
    }
}

/// Each cell's distance from the nearest source, by routes that may end on a barrier but not cross one.
pub fn distances(maze: &Maze, sources: &[Cell], is_barrier: impl Fn(Cell) -> bool) -> Vec<u32> {
    let mut distances = vec![UNREACHED; maze.grid().area()];
    Flood::new(maze).run(sources, &mut (), |cell, distance| {
        distances[cell] = distance;
        if distance > 0 && is_barrier(cell) { Flow::Skip } else { Flow::Spread }
    });
    distances
}
