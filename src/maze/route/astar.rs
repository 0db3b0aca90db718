//! The A* search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::flood::UNREACHED;
use super::observer::Observer;
use crate::maze::grid::{Cell, Direction, Grid, Route};
use crate::maze::passages::Course;

/// The fewest steps to a goal if there were no walls, which A* calls h.
///
/// Rows and columns are estimated apart, so that an estimate costs the same with one goal or thousands.
pub struct Estimate {
    grid: Grid,
    rows_to_go: Vec<u32>,
    cols_to_go: Vec<u32>,
}

impl Estimate {
    pub fn new(course: &Course) -> Self {
        let grid = course.grid();
        let goal_rows = course.goals().iter().map(|&goal| grid.spot(goal).row);
        let goal_cols = course.goals().iter().map(|&goal| grid.spot(goal).col);
        Self {
            grid,
            rows_to_go: distances_along_axis(grid.rows, goal_rows, course.maze.wraps(Direction::South)),
            cols_to_go: distances_along_axis(grid.cols, goal_cols, course.maze.wraps(Direction::East)),
        }
    }

    pub fn from(&self, cell: Cell) -> u32 {
        let spot = self.grid.spot(cell);
        self.rows_to_go[spot.row] + self.cols_to_go[spot.col]
    }
}

pub(super) fn find(course: &Course, observer: &mut impl Observer) -> Option<Route> {
    let maze = &course.maze;
    let grid = course.grid();
    let estimate = Estimate::new(course);
    let mut walked = vec![UNREACHED; grid.area()];
    let mut came_by = vec![None; grid.area()];
    walked[course.start] = 0;
    // Of equally promising cells the furthest along comes first, which crosses open floor in one line.
    let mut frontier = BinaryHeap::from([(Reverse(estimate.from(course.start)), 0, course.start)]);
    while let Some((_, distance, cell)) = frontier.pop() {
        // A shorter way to this cell was found after this entry was queued.
        if distance > walked[cell] {
            continue;
        }
        observer.enter(cell);
        if course.is_goal(cell) {
            return Some(retrace(course, &came_by, cell));
        }
        let next_distance = distance + 1;
        for (direction, next) in maze.passages(cell) {
            if next_distance < walked[next] {
                walked[next] = next_distance;
                came_by[next] = Some(direction);
                frontier.push((Reverse(next_distance + estimate.from(next)), next_distance, next));
                observer.queue(next);
            }
        }
    }
    None
}

/// For each of `len` rows or columns, how far it is to the nearest one that holds a goal.
fn distances_along_axis(len: usize, goals: impl Iterator<Item = usize>, wraps: bool) -> Vec<u32> {
    let mut distances = vec![UNREACHED; len];
    for goal in goals {
        distances[goal] = 0;
    }
    let mut spread = |from: usize, to: usize| {
        distances[to % len] = distances[to % len].min(distances[from % len] + 1);
    };
    // A second lap carries the distances over the edge.
    let span = if wraps { 2 * len } else { len };
    for index in 1..span {
        spread(index - 1, index);
    }
    for index in (1..span).rev() {
        spread(index, index - 1);
    }
    distances
}

fn retrace(course: &Course, came_by: &[Option<Direction>], goal: Cell) -> Route {
    let mut route = Route::new();
    let mut cell = goal;
    while let Some(direction) = came_by[cell] {
        route.push(direction);
        cell = course.maze.step(cell, direction.opposite()).expect("passages are open both ways");
    }
    route.reverse();
    route
}
