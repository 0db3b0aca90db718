//! The game's one breadth-first search.

use super::{Observer, Route};
use crate::maze::{Cell, Course, Direction, Maze};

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

const UNSEEN: u8 = 0;
const SOURCE: u8 = u8::MAX;

/// A search that can be run again and again, each time at the cost of only the cells that it reaches.
pub struct Flood<'a> {
    maze: &'a Maze,
    /// The mask bit of the passage that led to each cell.
    came_by: Vec<u8>,
    /// One longer than the maze has cells. The last run's cells are the first `reached`.
    queue: Vec<u32>,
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
        let (masks, offsets) = (self.maze.masks.as_slice(), self.maze.offsets);
        let (came_by, queue) = (&mut self.came_by[..masks.len()], self.queue.as_mut_slice());
        for &cell in &queue[..self.reached] {
            came_by[cell as usize] = UNSEEN;
        }
        for (place, &source) in sources.iter().enumerate() {
            (came_by[source], queue[place]) = (SOURCE, source as u32);
        }
        let (mut head, mut tail, mut ring_end, mut distance) = (0, sources.len(), sources.len(), 0);
        let stop = loop {
            if head == ring_end {
                if head == tail {
                    break None;
                }
                (ring_end, distance) = (tail, distance + 1);
            }
            let cell = queue[head] as usize;
            head += 1;
            observer.enter(cell);
            let open = match visit(cell, distance) {
                Flow::Spread => masks[cell],
                Flow::Skip => continue,
                Flow::Stop => break Some(cell),
            };
            // No processor can predict a maze, so nothing here branches on it. A wall leads back to this
            // cell, which is seen; and every cell is written to the queue, but only a new one stays.
            let mut reach = |way: usize| {
                let next = cell.wrapping_add_signed(offsets[way] & -isize::from(open >> way & 1));
                let is_new = came_by[next] == UNSEEN;
                came_by[next] |= u8::from(is_new) << way;
                queue[tail] = next as u32;
                tail += usize::from(is_new);
                if is_new {
                    observer.queue(next);
                }
            };
            (0..4).for_each(&mut reach);
            if open >> 4 != 0 {
                (4..8).for_each(&mut reach);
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
        self.run(&[start], observer, visit).map(|end| self.route_to(end))
    }

    /// The route to a cell that the last run reached.
    pub fn route_to(&self, mut cell: Cell) -> Route {
        let mut route = Route::new();
        while self.came_by[cell] != SOURCE {
            let way = self.came_by[cell].trailing_zeros() as usize;
            route.push(Direction::ALL[way % 4]);
            cell = cell.wrapping_add_signed(-self.maze.offsets[way]);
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
