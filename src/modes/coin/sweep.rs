//! The exact richest path, by connectivity dynamic programming.
//!
//! Trying every path is hopeless at 9 x 10. Instead the cells are decided one at a time, in rows. All that
//! the cells still to come need to know is how strands of path cross the frontier, so for each such
//! pattern only the richest way to reach it is kept.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::strands::{Plug, Strands};
use crate::game::Cancel;
use crate::maze::route::{Finder, Route};
use crate::maze::{Cell, Course, Direction, Maze, Spot};

/// Mazes up to this size, either way round, are swept whatever it takes: at worst 90 million states.
const ALWAYS_EXACT: (usize, usize) = (12, 16);
/// Otherwise, the most states in all, and the most for one cell.
const BUDGET: usize = 40_000_000;
const CELL_BUDGET: usize = 1_000_000;
/// A coin outweighs the longest path, and each cell costs 1, so of the richest paths the shortest wins.
const COIN_WEIGHT: u32 = 4096;

/// The ways in which a path leaves a cell for the cells still to come.
const DOWN: u32 = 1;
const ALONG: u32 = 2;

/// `None` if the budget ran out. Every cell with a passage must be reachable, the goal among them.
pub(super) fn richest_route(course: &Course, worth: impl Fn(Cell) -> u32, cancel: &Cancel) -> Option<Route> {
    let order = Order::for_course(course)?;
    if order.width >= Strands::PLACES {
        return None;
    }
    let is_small = order.width <= ALWAYS_EXACT.0 && order.cells.len() / order.width <= ALWAYS_EXACT.1;
    let mut sweep = Sweep::default();
    sweep.states.push((Strands::NONE, 0));
    let mut spent = 0;
    for (index, &cell) in order.cells.iter().enumerate() {
        let place = index % order.width;
        if place == 0 {
            sweep.states.iter_mut().for_each(|(strands, _)| *strands = strands.shifted());
        }
        if course.maze.passage_count(cell) == 0 {
            continue;
        }
        let is_end = cell == course.start || course.is_goal(cell);
        sweep.decide(&Choice {
            cell,
            place,
            is_end,
            weight: if is_end { 0 } else { worth(cell) * COIN_WEIGHT - 1 },
            can_go_down: course.maze.step(cell, order.down).is_some(),
            can_go_along: course.maze.step(cell, order.along).is_some(),
        });
        spent += sweep.states.len();
        if cancel.is_requested() || (!is_small && (spent > BUDGET || sweep.states.len() > CELL_BUDGET)) {
            return None;
        }
    }
    sweep.retrace(course, &order)
}

/// The order in which cells are decided.
struct Order {
    cells: Vec<Cell>,
    width: usize,
    along: Direction,
    down: Direction,
}

impl Order {
    /// The frontier runs the short way across the cells in use. It meets the two ends as late as it can,
    /// because each anchored strand multiplies the number of patterns.
    fn for_course(course: &Course) -> Option<Self> {
        let grid = course.grid();
        let used = || {
            (0..grid.area()).filter(|&cell| course.maze.passage_count(cell) > 0).map(|cell| grid.spot(cell))
        };
        let span =
            |of: fn(Spot) -> usize| Some((used().map(of).min()?..=used().map(of).max()?).collect::<Vec<_>>());
        let (rows, cols) = (span(|spot| spot.row)?, span(|spot| spot.col)?);
        let by_rows = cols.len() <= rows.len();
        let (mut lines, places) = if by_rows { (rows, cols) } else { (cols, rows) };
        let (along, mut down) =
            if by_rows { (Direction::East, Direction::South) } else { (Direction::South, Direction::East) };

        let line_of = |cell| if by_rows { grid.spot(cell).row } else { grid.spot(cell).col };
        if line_of(course.start) + line_of(course.goals()[0]) < lines.first()? + lines.last()? {
            lines.reverse();
            down = down.opposite();
        }
        let cell = |line, place| if by_rows { grid.cell(line, place) } else { grid.cell(place, line) };
        let cells =
            lines.iter().flat_map(|&line| places.iter().map(move |&place| cell(line, place))).collect();
        Some(Self { cells, width: places.len(), along, down })
    }
}

/// The cell being decided. Strands come in at `place` and `place + 1`, and leave there too.
struct Choice {
    cell: Cell,
    place: usize,
    is_end: bool,
    weight: u32,
    can_go_down: bool,
    can_go_along: bool,
}

#[derive(Default)]
struct Sweep {
    /// Each pattern on the frontier, with its best total.
    states: Vec<(Strands, u32)>,
    index: FxHashMap<Strands, u32>,
    /// For each decided cell and each of its states: the state before it, shifted left, and the ways out.
    steps: Vec<(Cell, Vec<u32>)>,
    /// The best whole path: its total, and the step and earlier state at which it was completed.
    finish: Option<(u32, usize, usize)>,
}

impl Sweep {
    fn decide(&mut self, choice: &Choice) {
        let &Choice { place, is_end, weight, can_go_down, can_go_along, .. } = choice;
        let earlier = std::mem::take(&mut self.states);
        let mut links = Vec::with_capacity(earlier.len());
        self.states.reserve(earlier.len());
        self.index.clear();
        for (source, &(strands, total)) in earlier.iter().enumerate() {
            let mut offer = |strands: Strands, total: u32, ways: u32| {
                let link = (source as u32) << 2 | ways;
                match self.index.entry(strands) {
                    Entry::Vacant(slot) => {
                        slot.insert(links.len() as u32);
                        self.states.push((strands, total));
                        links.push(link);
                    }
                    Entry::Occupied(slot) => {
                        let known = *slot.get() as usize;
                        if total > self.states[known].1 {
                            (self.states[known].1, links[known]) = (total, link);
                        }
                    }
                }
            };
            let (left, above) = (strands.plug(place), strands.plug(place + 1));
            let rest = strands.with(place, Plug::Empty).with(place + 1, Plug::Empty);
            let richer = total + weight;
            // An end of the path acts as one more strand coming in, already anchored.
            let incoming = match (is_end, left, above) {
                (false, ..) => (left, above),
                (true, Plug::Empty, _) => (Plug::Anchored, above),
                (true, _, Plug::Empty) => (left, Plug::Anchored),
                (true, ..) => continue,
            };
            match incoming {
                (Plug::Empty, Plug::Empty) => {
                    offer(rest, total, 0);
                    if can_go_down && can_go_along {
                        offer(
                            rest.with(place, Plug::Opens).with(place + 1, Plug::Closes),
                            richer,
                            DOWN | ALONG,
                        );
                    }
                }
                (plug, Plug::Empty) | (Plug::Empty, plug) => {
                    if can_go_down {
                        offer(rest.with(place, plug), richer, DOWN);
                    }
                    if can_go_along {
                        offer(rest.with(place + 1, plug), richer, ALONG);
                    }
                }
                (Plug::Anchored, Plug::Anchored) => {
                    if rest == Strands::NONE && self.finish.is_none_or(|(best, ..)| richer > best) {
                        self.finish = Some((richer, self.steps.len(), source));
                    }
                }
                // Two ends of one strand would close a loop.
                (Plug::Opens, Plug::Closes) => {}
                (Plug::Closes, Plug::Opens) => offer(rest, richer, 0),
                // Otherwise the far end of one strand takes over the other's part.
                (Plug::Anchored | Plug::Opens, Plug::Opens) | (Plug::Anchored, Plug::Closes) => {
                    offer(rest.with(strands.partner(place + 1), incoming.0), richer, 0);
                }
                (_, Plug::Anchored | Plug::Closes) => {
                    offer(rest.with(strands.partner(place), incoming.1), richer, 0)
                }
            }
        }
        links.shrink_to_fit();
        self.steps.push((choice.cell, links));
    }

    fn retrace(&self, course: &Course, order: &Order) -> Option<Route> {
        let (_, last_step, mut state) = self.finish?;
        let mut path = Maze::closed(course.grid());
        for (cell, links) in self.steps[..last_step].iter().rev() {
            for (way, direction) in [(DOWN, order.down), (ALONG, order.along)] {
                if links[state] & way != 0 {
                    path.open(*cell, direction);
                }
            }
            state = links[state] as usize >> 2;
        }
        Finder::Bfs.find(&Course::new(path, course.start, course.goals().to_vec()))
    }
}
