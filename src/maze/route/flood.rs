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
    queue: Vec<u32>,
}

impl<'a> Flood<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let area = maze.grid().area();
        Self { maze, came_by: vec![UNSEEN; area], queue: Vec::with_capacity(area) }
    }

    /// Shows `visit` each cell and its distance, nearest first. Returns the cell at which it stopped.
    pub fn run(
        &mut self,
        sources: &[Cell],
        observer: &mut impl Observer,
        mut visit: impl FnMut(Cell, u32) -> Flow,
    ) -> Option<Cell> {
        let Self { maze, came_by, queue } = self;
        let (came_by, masks, offsets) = (came_by.as_mut_slice(), maze.masks.as_slice(), maze.offsets);
        for cell in queue.drain(..) {
            came_by[cell as usize] = UNSEEN;
        }
        for &source in sources {
            came_by[source] = SOURCE;
            queue.push(source as u32);
        }
        let (mut head, mut ring_end, mut distance) = (0, queue.len(), 0);
        while let Some(&cell) = queue.get(head) {
            if head == ring_end {
                (ring_end, distance) = (queue.len(), distance + 1);
            }
            head += 1;
            let cell = cell as usize;
            observer.enter(cell);
            match visit(cell, distance) {
                Flow::Spread => {}
                Flow::Skip => continue,
                Flow::Stop => return Some(cell),
            }
            let mut open = masks[cell];
            while open != 0 {
                let way = open.trailing_zeros() as usize;
                open &= open - 1;
                let next = cell.wrapping_add_signed(offsets[way]);
                if came_by[next] == UNSEEN {
                    came_by[next] = 1 << way;
                    queue.push(next as u32);
                    observer.queue(next);
                }
            }
        }
        None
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
