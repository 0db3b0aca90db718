//! A rich path through a maze too large to sweep: a short one, bent outward while that gains coins.

use crate::game::Cancel;
use crate::maze::route::Route;
use crate::maze::{Cell, Course, Direction};

// These two limits keep the work to a few million steps a pass.
const MAX_DETOUR_CELLS: usize = 7;
const PASSES: usize = 12;

pub(super) fn enrich(course: &Course, route: Route, worth: impl Fn(Cell) -> u32, cancel: &Cancel) -> Route {
    let mut path = Path::new(course, route, worth);
    for _ in 0..PASSES {
        // The path's length changes as detours are taken.
        let mut from = 0;
        while from + 1 < path.cells.len() && !cancel.is_requested() {
            if let Some(detour) = path.best_detour(from) {
                path.take_detour(from, detour);
            }
            from += 1;
        }
    }
    path.route()
}

/// Cells off the path that could replace a stretch of it.
#[derive(Default)]
struct Detour {
    cells: Vec<Cell>,
    /// The index at which it meets the path again.
    rejoins: usize,
    /// Its coins, less those of the stretch that it replaces.
    gain: u32,
}

struct Path<'a> {
    course: &'a Course,
    /// The coins on each cell of the maze.
    worths: Vec<u32>,
    cells: Vec<Cell>,
    /// For each cell of the maze, its index in `cells`.
    index_of: Vec<Option<usize>>,
    /// The path's coins up to and including each index.
    totals: Vec<u32>,
}

impl<'a> Path<'a> {
    fn new(course: &'a Course, route: Route, worth: impl Fn(Cell) -> u32) -> Self {
        let mut path = Self {
            course,
            worths: (0..course.grid().area()).map(worth).collect(),
            cells: course.maze.walk(course.start, route).collect(),
            index_of: Vec::new(),
            totals: Vec::new(),
        };
        path.reindex();
        path
    }

    /// Brings `index_of` and `totals` up to date with `cells`.
    fn reindex(&mut self) {
        self.index_of = vec![None; self.worths.len()];
        self.totals.clear();
        let mut total = 0;
        for (index, &cell) in self.cells.iter().enumerate() {
            self.index_of[cell] = Some(index);
            total += self.worths[cell];
            self.totals.push(total);
        }
    }

    /// The richest detour that leaves the path at index `from`, if any gains coins.
    fn best_detour(&self, from: usize) -> Option<Detour> {
        let mut best = Detour::default();
        self.explore(from, &mut Vec::new(), 0, &mut best);
        (best.gain > 0).then_some(best)
    }

    /// Tries every way to go on with a detour that left the path at `from` and has gathered `coins`.
    fn explore(&self, from: usize, detour: &mut Vec<Cell>, coins: u32, best: &mut Detour) {
        let tip = *detour.last().unwrap_or(&self.cells[from]);
        for (_, next) in self.course.maze.passages(tip) {
            match self.index_of[next] {
                Some(rejoins) if rejoins > from => {
                    let coins_skipped = self.totals[rejoins - 1] - self.totals[from];
                    let gain = coins.saturating_sub(coins_skipped);
                    if gain > best.gain {
                        *best = Detour { cells: detour.clone(), rejoins, gain };
                    }
                }
                None if detour.len() < MAX_DETOUR_CELLS && !detour.contains(&next) => {
                    detour.push(next);
                    self.explore(from, detour, coins + self.worths[next], best);
                    detour.pop();
                }
                _ => {}
            }
        }
    }

    fn take_detour(&mut self, from: usize, detour: Detour) {
        self.cells.splice(from + 1..detour.rejoins, detour.cells);
        self.reindex();
    }

    fn route(&self) -> Route {
        self.cells.windows(2).filter_map(|pair| self.direction_between(pair[0], pair[1])).collect()
    }

    fn direction_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.course.maze.step(from, direction) == Some(to))
    }
}
