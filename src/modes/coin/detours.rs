//! A rich path through a maze too large to sweep: a short one, bent outward while that gains coins.

use crate::maze::route::Route;
use crate::maze::{Cell, Course};

/// The most new cells in one detour. With the passes, this bounds the work at a few million steps each.
const REACH: usize = 7;
const PASSES: usize = 12;

pub(super) fn enrich(course: &Course, route: Route, worth: impl Fn(Cell) -> u32) -> Route {
    let mut path = Path {
        course,
        worths: (0..course.grid().area()).map(worth).collect(),
        cells: course.maze.walk(course.start, route).collect(),
        places: Vec::new(),
        totals: Vec::new(),
    };
    path.reindex();
    for _ in 0..PASSES {
        let mut from = 0;
        while from + 1 < path.cells.len() {
            let mut best = Detour::default();
            path.explore(from, &mut Vec::new(), 0, &mut best);
            if best.gain > 0 {
                path.cells.splice(from + 1..best.rejoins, best.cells);
                path.reindex();
            }
            from += 1;
        }
    }
    let way = |pair: &[Cell]| course.maze.passages(pair[0]).find(|&(_, next)| next == pair[1]);
    path.cells.windows(2).filter_map(way).map(|(direction, _)| direction).collect()
}

#[derive(Default)]
struct Detour {
    cells: Vec<Cell>,
    rejoins: usize,
    gain: u32,
}

struct Path<'a> {
    course: &'a Course,
    worths: Vec<u32>,
    cells: Vec<Cell>,
    /// Each cell's place on the path.
    places: Vec<Option<usize>>,
    /// The coins up to and including each place.
    totals: Vec<u32>,
}

impl Path<'_> {
    fn reindex(&mut self) {
        self.places = vec![None; self.worths.len()];
        self.totals.clear();
        for (place, &cell) in self.cells.iter().enumerate() {
            self.places[cell] = Some(place);
            self.totals.push(self.totals.last().unwrap_or(&0) + self.worths[cell]);
        }
    }

    /// Tries every way to go on with a detour that left the path at `from` and has gathered `coins`.
    fn explore(&self, from: usize, detour: &mut Vec<Cell>, coins: u32, best: &mut Detour) {
        let tip = *detour.last().unwrap_or(&self.cells[from]);
        for (_, next) in self.course.maze.passages(tip) {
            match self.places[next] {
                Some(rejoins) if rejoins > from => {
                    let gain = coins.saturating_sub(self.totals[rejoins - 1] - self.totals[from]);
                    if gain > best.gain {
                        *best = Detour { cells: detour.clone(), rejoins, gain };
                    }
                }
                None if detour.len() < REACH && !detour.contains(&next) => {
                    detour.push(next);
                    self.explore(from, detour, coins + self.worths[next], best);
                    detour.pop();
                }
                _ => {}
            }
        }
    }
}
