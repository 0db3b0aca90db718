//! The richest path from any position: exact if the sweep can afford it, otherwise a good one.

use super::level::CoinMaze;
use super::turn::State;
use super::{detours, sweep};
use crate::game::{Cancel, Plan, Position, Verdict};
use crate::maze::route::{Finder, UNREACHED, distances};
use crate::maze::{Cell, Course, Maze};

pub(super) fn richest_path(level: &CoinMaze, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
    let course = what_is_left(level, from);
    let Some(shortest) = Finder::Bfs.find(&course) else { return Verdict::HOPELESS };
    let worth = |cell| level.worth(cell);
    let swept = sweep::richest_route(&course, worth, cancel);
    let is_exact = swept.is_some();
    let route = swept.unwrap_or_else(|| detours::enrich(&course, shortest, worth));

    let gain = course.maze.walk(course.start, route.clone()).skip(1).map(worth).sum();
    let usable_cells = (0..course.grid().area()).filter(|&cell| course.maze.passage_count(cell) > 0).count();
    let takes_all = route.len() + 1 == usable_cells;
    Verdict::Win(Plan::along(from.tally(), route, gain, is_exact || takes_all))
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
