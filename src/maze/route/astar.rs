//! A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Observer, Route, UNREACHED};
use crate::maze::{Cell, Course, Direction};

pub(super) fn find(course: &Course, observer: &mut impl Observer) -> Option<Route> {
    let (maze, grid) = (&course.maze, course.grid());
    // Rows and columns are estimated apart, so that an estimate costs the same with one goal or thousands.
    let goals = || course.goals().iter().map(|&goal| grid.spot(goal));
    let row_gaps = gaps(grid.rows, goals().map(|goal| goal.row), maze.wraps(Direction::South));
    let col_gaps = gaps(grid.cols, goals().map(|goal| goal.col), maze.wraps(Direction::East));
    let estimate = |cell: Cell| row_gaps[grid.spot(cell).row] + col_gaps[grid.spot(cell).col];

    let mut walked = vec![UNREACHED; grid.area()];
    let mut came_by = vec![None; grid.area()];
    walked[course.start] = 0;
    // Of equally promising cells the furthest along comes first, which crosses open floor in one line.
    let mut frontier = BinaryHeap::from([(Reverse(estimate(course.start)), 0, course.start)]);
    while let Some((_, distance, cell)) = frontier.pop() {
        if distance > walked[cell] {
            continue;
        }
        observer.enter(cell);
        if course.is_goal(cell) {
            return Some(retrace(course, &came_by, cell));
        }
        for (direction, next) in maze.passages(cell) {
            if distance + 1 < walked[next] {
                (walked[next], came_by[next]) = (distance + 1, Some(direction));
                frontier.push((Reverse(distance + 1 + estimate(next)), distance + 1, next));
                observer.queue(next);
            }
        }
    }
    None
}

/// For each of `len` rows or columns, how far it is to the nearest one that holds a goal.
fn gaps(len: usize, goals: impl Iterator<Item = usize>, wraps: bool) -> Vec<u32> {
    let mut gaps = vec![UNREACHED; len];
    goals.for_each(|goal| gaps[goal] = 0);
    let span = if wraps { 2 * len } else { len };
    let pairs = (1..span).map(|place| ((place - 1) % len, place % len));
    for (near, far) in pairs.clone().chain(pairs.rev().map(|(low, high)| (high, low))) {
        gaps[far] = gaps[far].min(gaps[near] + 1);
    }
    gaps
}

fn retrace(course: &Course, came_by: &[Option<Direction>], goal: Cell) -> Route {
    let back = std::iter::successors(Some(goal), |&cell| course.maze.step(cell, came_by[cell]?.opposite()));
    let mut route: Route = back.filter_map(|cell| came_by[cell]).collect();
    route.reverse();
    route
}
