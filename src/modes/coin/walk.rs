//! Walking every path of a small maze.
//!
//! The ladder does this for thousands of mazes to make one level. They have 64 cells at most, so a set of cells is one
//! word, and all the cells beside a set are found in four shifts.

use super::chase::Chase;
use super::level::{CoinMaze, Square};
use crate::game::{GameState, Status};
use crate::maze::{Cell, Direction};

/// The budget of one walk.
const MOST_PATHS: u32 = 100_000;

pub(super) fn set_of(cells: impl Iterator<Item = Cell>) -> u64 {
    cells.fold(0, |set, cell| set | 1 << cell)
}

/// Shows `visit` each path that has won or still could, and goes on from it if `visit` says so.
///
/// `None` in a larger maze, or past the budget.
pub(super) fn walk_every_path(maze: &CoinMaze, visit: impl FnMut(&Chase<'_>) -> bool) -> Option<()> {
    let area = Some(maze.course().grid().area()).filter(|&area| area <= u64::BITS as usize)?;
    let open_to = |way| set_of((0..area).filter(|&cell| maze.course().maze.step(cell, way).is_some()));
    let mut walk = Walk {
        chase: Chase::along(maze, &[]),
        visit,
        paths_left: MOST_PATHS,
        cols: maze.course().grid().cols as u32,
        open_to_the_east: open_to(Direction::East),
        open_to_the_west: open_to(Direction::West),
    };
    walk.go_on(set_of((0..area).filter(|&cell| maze.square(cell) != Square::Block)))
}

struct Walk<'a, Visit> {
    chase: Chase<'a>,
    visit: Visit,
    paths_left: u32,
    cols: u32,
    open_to_the_east: u64,
    open_to_the_west: u64,
}

impl<Visit: FnMut(&Chase<'_>) -> bool> Walk<'_, Visit> {
    /// `free` is the floor that was unused before the last move.
    fn go_on(&mut self, free: u64) -> Option<()> {
        self.paths_left = self.paths_left.checked_sub(1)?;
        let state = self.chase.end();
        if !(self.visit)(&self.chase) || state.status() != Status::Playing {
            return Some(());
        }
        let free = free & !set_of(state.cells());
        let steps = self.those_joined_to_the_goal(self.beside(1 << state.player) & free, free);
        for (way, next) in self.chase.maze.course().maze.passages(state.player) {
            if steps & 1 << next != 0 {
                self.chase.step(way, |cell| free & 1 << cell == 0);
                self.go_on(free)?;
                self.chase.take_back_a_step();
            }
        }
        Some(())
    }

    /// A step south or north may land on no floor.
    fn beside(&self, set: u64) -> u64 {
        let east = (set & self.open_to_the_east) << 1;
        let west = (set & self.open_to_the_west) >> 1;
        east | west | set.unbounded_shl(self.cols) | set.unbounded_shr(self.cols)
    }

    fn those_joined_to_the_goal(&self, cells: u64, free: u64) -> u64 {
        let mut joined = 1 << self.chase.maze.destination();
        loop {
            let wider = joined | self.beside(joined) & free;
            if wider == joined || wider & cells == cells {
                return wider & cells;
            }
            joined = wider;
        }
    }
}
