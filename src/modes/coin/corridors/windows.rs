//! A rich path through more corridors than can be searched at once: the best within one window at a time.

use super::search::search_within;
use crate::game::Cancel;
use crate::maze::route::Route;
use crate::maze::{Cell, Course, Maze, Spot};

/// The side of the window in each pass over the maze.
const SIDES: [usize; 5] = [12, 20, 12, 20, 28];
const PATTERNS_IN_ALL: usize = 8_000_000;
const PATTERNS_PER_WINDOW: usize = 300_000;

/// Never poorer than the route that it starts from.
pub fn enrich(course: &Course, mut route: Route, worth: impl Fn(Cell) -> u32, cancel: &Cancel) -> Route {
    let grid = course.grid();
    let mut budget = PATTERNS_IN_ALL;
    for side in SIDES {
        for top in (0..grid.rows).step_by(side / 2) {
            for left in (0..grid.cols).step_by(side / 2) {
                let is_in_window = |Spot { row, col }| {
                    (top..top + side).contains(&row) && (left..left + side).contains(&col)
                };
                let narrowed = route_and_window(course, &route, |cell| is_in_window(grid.spot(cell)));
                let search = search_within(&narrowed, &worth, budget.min(PATTERNS_PER_WINDOW), cancel);
                route = search.richest.map_or(route, |richest| richest.route);
                budget = budget.saturating_sub(search.patterns);
                if budget == 0 || cancel.is_requested() {
                    return route;
                }
            }
        }
    }
    route
}

/// The maze with only a route's passages, and those of the cells in a window.
fn route_and_window(course: &Course, route: &Route, is_in_window: impl Fn(Cell) -> bool) -> Course {
    let mut maze = Maze::closed(course.grid());
    for (cell, &way) in course.maze.walk(course.start, route.iter().copied()).zip(route) {
        maze.open(cell, way);
    }
    for cell in (0..course.grid().area()).filter(|&cell| is_in_window(cell)) {
        for (way, _) in course.maze.passages(cell) {
            maze.open(cell, way);
        }
    }
    Course::new(maze, course.start, course.goals().to_vec())
}
