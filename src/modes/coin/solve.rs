//! The richest path from any position: exact if the sweep can afford it, otherwise a good one.

use super::{CoinMaze, detours, sweep};
use crate::game::{Cancel, Plan, Position, Rules, Verdict};
use crate::maze::route::{Finder, UNREACHED, distances};
use crate::maze::{Cell, Course, Maze};

pub(super) fn richest_path(level: &CoinMaze, from: Position<'_>, cancel: &Cancel) -> Verdict {
    let course = what_is_left(level, from);
    let Some(shortest) = Finder::Bfs.find(&course) else { return Verdict::HOPELESS };
    let worth = |cell| level.worth(cell);
    let (route, swept) = match sweep::richest_route(&course, worth, cancel) {
        Some(route) => (route, true),
        None => (detours::enrich(&course, shortest, worth), false),
    };
    let gain = course.maze.walk(course.start, route.clone()).skip(1).map(worth).sum();
    let takes_all = route.len() + 1
        == (0..course.grid().area()).filter(|&cell| course.maze.passage_count(cell) > 0).count();
    Verdict::Win(Plan::along(from.state, route, gain, swept || takes_all))
}

/// The maze without the cells that no path can still use: those visited, cut off, or in a blind alley.
fn what_is_left(level: &CoinMaze, from: Position<'_>) -> Course {
    let (maze, player, destination) = (&level.course.maze, from.state.player, level.destination());
    let is_end = |cell| cell == player || cell == destination;
    let reach = distances(maze, &[player], |cell| cell == destination || from.has_visited(cell));
    let is_free = |cell: Cell| is_end(cell) || (reach[cell] != UNREACHED && !from.has_visited(cell));
    let mut usable: Vec<bool> = (0..reach.len()).map(is_free).collect();

    let mut suspects: Vec<Cell> = (0..usable.len()).collect();
    while let Some(cell) = suspects.pop() {
        if usable[cell] && !is_end(cell) && maze.passages(cell).filter(|&(_, next)| usable[next]).count() < 2
        {
            usable[cell] = false;
            suspects.extend(maze.passages(cell).map(|(_, next)| next));
        }
    }
    Course::new(Maze::of_tiles(maze.grid(), |cell| usable[cell]), player, vec![destination])
}
