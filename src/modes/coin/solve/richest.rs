//! The richest path from any position: exact if one of three searches can afford it, otherwise a good one.

use super::merit::Richest;
use super::{corridors, detours, every_path, sweep};
use crate::game::{Cancel, Obstacle, Plan, Position, Verdict};
use crate::maze::route::{Finder, Route, UNREACHED, distances};
use crate::maze::{Cell, Course, Maze};
use crate::modes::coin::level::{CoinMaze, Square};
use crate::modes::coin::reach::Reach;
use crate::modes::coin::turn::State;

pub(crate) fn richest_path(level: &CoinMaze, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
    if !level.is_a_sum() {
        return every_path::solve(level, from, cancel);
    }
    let course = what_is_left(level, from);
    if Finder::Bfs.find(&course).is_none() {
        return Verdict::NoWin(Obstacle::Walls);
    }
    let exact = exact_route(level, &course, cancel);
    let is_exact = exact.is_some();
    let route = exact.map_or_else(|| good_route(level, from, &course, cancel), |richest| richest.route);
    let gain = coins_along(level, course.start, &route);
    // Past an empty cell, a shorter path might take all too.
    let takes_all = route.len() + 1 == cells_with(&course, 1) && !level.has(Square::Empty);
    Verdict::Win(Plan::along(from.tally(), route, gain, is_exact || takes_all))
}

/// `None` with no path, or past the budget.
pub(crate) fn best_paths(level: &CoinMaze, from: Position<'_, State>, cancel: &Cancel) -> Option<Richest> {
    let course = what_is_left(level, from);
    Finder::Bfs.find(&course)?;
    exact_route(level, &course, cancel)
}

/// How many paths from a position are best. `None` past the budget.
pub fn count_best_paths(level: &CoinMaze, from: Position<'_, State>, cancel: &Cancel) -> Option<u32> {
    if !level.is_a_sum() {
        every_path::count_best_paths(level, from, cancel)
    } else if Reach::of(level, from).contains(level.destination()) {
        Some(best_paths(level, from, cancel)?.paths)
    } else {
        Some(0)
    }
}

/// Only one search is tried, so that a maze too large for both costs one budget and not two.
fn exact_route(level: &CoinMaze, course: &Course, cancel: &Cancel) -> Option<Richest> {
    let worth = |cell| level.worth(cell);
    if is_mostly_corridors(course) && !sweep::is_always_exact(course) {
        corridors::richest_route(course, worth, cancel)
    } else {
        sweep::richest_route(course, worth, cancel)
    }
}

/// Never poorer than a route finder's own route, which the player can watch.
fn good_route(level: &CoinMaze, from: Position<'_, State>, course: &Course, cancel: &Cancel) -> Route {
    let is_free = |cell| {
        level.course.maze.passage_count(cell) > 0 && (cell == course.start || !from.trail.contains(cell))
    };
    let as_finders_see_it =
        Course::new(Maze::of_tiles(course.grid(), is_free), course.start, course.goals().to_vec());
    let found = Finder::ALL.into_iter().filter_map(|finder| finder.find(&as_finders_see_it));
    let worth = |cell| level.worth(cell);
    let enriched = found.map(|route| detours::enrich(course, route, worth, cancel));
    let route = enriched.max_by_key(|route| coins_along(level, course.start, route)).unwrap_or_default();
    // Detours are a few cells long, and most loops among corridors are longer.
    if is_mostly_corridors(course) { corridors::enrich(course, route, worth, cancel) } else { route }
}

fn is_mostly_corridors(course: &Course) -> bool {
    2 * cells_with(course, 3) < cells_with(course, 1)
}

fn coins_along(level: &CoinMaze, start: Cell, route: &Route) -> u32 {
    level.coins_over(level.course.maze.walk(start, route.iter().copied()).skip(1))
}

/// How many cells have this many passages or more.
fn cells_with(course: &Course, passages: u32) -> usize {
    (0..course.grid().area()).filter(|&cell| course.maze.passage_count(cell) >= passages).count()
}

/// The maze without the cells that no path can still use: those visited, cut off, or in a blind alley.
fn what_is_left(level: &CoinMaze, from: Position<'_, State>) -> Course {
    let maze = &level.course.maze;
    let player = from.state.player;
    let destination = level.destination();
    let is_end = |cell| cell == player || cell == destination;
    let walks = distances(maze, &[player], |cell| cell == destination || from.trail.contains(cell));
    let is_free = |cell: Cell| is_end(cell) || (walks[cell] != UNREACHED && !from.trail.contains(cell));
    let mut usable: Vec<bool> = (0..walks.len()).map(is_free).collect();

    let mut suspects: Vec<Cell> = (0..usable.len()).collect();
    while let Some(cell) = suspects.pop() {
        let is_blind_alley = || maze.passages(cell).filter(|&(_, next)| usable[next]).count() < 2;
        if usable[cell] && !is_end(cell) && is_blind_alley() {
            usable[cell] = false;
            suspects.extend(maze.passages(cell).map(|(_, next)| next));
        }
    }
    Course::new(Maze::of_tiles(maze.grid(), |cell| usable[cell]), player, vec![destination])
}
