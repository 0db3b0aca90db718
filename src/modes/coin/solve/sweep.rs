//! The exact richest path, by connectivity dynamic programming.
//!
//! Trying every path is hopeless at 9 x 10. Instead the cells are decided one at a time, in rows. All that
//! the cells still to come need to know is how strands of path cross the frontier, so for each such
//! pattern only the richest way to reach it is kept.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::merit::{Merit, Richest};
use crate::game::Cancel;
use crate::maze::route::Finder;
use crate::maze::{Cell, Course, Direction, Maze};

// Mazes up to this size, either way round, are swept whatever it takes: at worst 90 million states.
const ALWAYS_EXACT_WIDTH: usize = 12;
const ALWAYS_EXACT_LENGTH: usize = 16;
// The sweep of a larger maze gives up past this many states in all, or for one cell.
const MAX_STATES: usize = 40_000_000;
const MAX_STATES_PER_CELL: usize = 1_000_000;

// The ways in which a path leaves a cell for the cells still to come, as bits.
const NO_EXIT: u32 = 0;
const DOWN: u32 = 1;
const ALONG: u32 = 2;

/// `None` if the sweep gave up. Every cell with a passage must be reachable, the goal among them.
pub(crate) fn richest_route(
    course: &Course,
    worth: impl Fn(Cell) -> u32,
    cancel: &Cancel,
) -> Option<Richest> {
    let order = CellOrder::for_course(course)?;
    if order.width >= Strands::PLACES {
        return None;
    }

    let mut sweep = Sweep::new();
    let mut states_so_far = 0;
    for (index, &cell) in order.cells.iter().enumerate() {
        let place = index % order.width;
        if place == 0 {
            sweep.start_row();
        }
        if course.maze.passage_count(cell) == 0 {
            continue;
        }
        let is_end = cell == course.start || course.is_goal(cell);
        sweep.decide(&NextCell {
            cell,
            place,
            is_end,
            coins: if is_end { 0 } else { worth(cell) },
            can_go_down: course.maze.step(cell, order.down).is_some(),
            can_go_along: course.maze.step(cell, order.along).is_some(),
        });
        states_so_far += sweep.states.len();
        let is_over_budget = states_so_far > MAX_STATES || sweep.states.len() > MAX_STATES_PER_CELL;
        if cancel.is_requested() || (is_over_budget && !order.is_always_exact()) {
            return None;
        }
    }
    sweep.retrace(course, &order)
}

pub(super) fn is_always_exact(course: &Course) -> bool {
    CellOrder::for_course(course).is_some_and(|order| order.is_always_exact())
}

/// The order in which cells are decided. The sweep's rows may be the maze's rows or its columns.
struct CellOrder {
    cells: Vec<Cell>,
    /// How many cells are in one of the sweep's rows.
    width: usize,
    /// The way to the next cell in a row.
    along: Direction,
    /// The way to the next row.
    down: Direction,
}

impl CellOrder {
    fn is_always_exact(&self) -> bool {
        self.width <= ALWAYS_EXACT_WIDTH && self.cells.len() / self.width <= ALWAYS_EXACT_LENGTH
    }

    /// The frontier runs the short way across the cells in use. It meets the two ends as late as it can,
    /// because each anchored strand multiplies the number of patterns.
    fn for_course(course: &Course) -> Option<Self> {
        let grid = course.grid();
        let (mut rows, mut cols) = rows_and_cols_in_use(&course.maze)?;
        let start = grid.spot(course.start);
        let goal = grid.spot(course.goals()[0]);

        let mut cells = Vec::new();
        if cols.len() <= rows.len() {
            let mut down = Direction::South;
            if are_nearer_the_front(&rows, start.row, goal.row) {
                rows.reverse();
                down = Direction::North;
            }
            for &row in &rows {
                cells.extend(cols.iter().map(|&col| grid.cell(row, col)));
            }
            Some(Self { cells, width: cols.len(), along: Direction::East, down })
        } else {
            let mut down = Direction::East;
            if are_nearer_the_front(&cols, start.col, goal.col) {
                cols.reverse();
                down = Direction::West;
            }
            for &col in &cols {
                cells.extend(rows.iter().map(|&row| grid.cell(row, col)));
            }
            Some(Self { cells, width: rows.len(), along: Direction::South, down })
        }
    }
}

/// The rows and the columns of the smallest rectangle that holds every passage.
fn rows_and_cols_in_use(maze: &Maze) -> Option<(Vec<usize>, Vec<usize>)> {
    let grid = maze.grid();
    let cells_in_use = (0..grid.area()).filter(|&cell| maze.passage_count(cell) > 0);
    let spots: Vec<_> = cells_in_use.map(|cell| grid.spot(cell)).collect();
    let top = spots.first()?.row;
    let bottom = spots.last()?.row;
    let left = spots.iter().map(|spot| spot.col).min()?;
    let right = spots.iter().map(|spot| spot.col).max()?;
    Some(((top..=bottom).collect(), (left..=right).collect()))
}

/// Whether the point midway between `start` and `goal` is in the first half of `span`, which ascends.
fn are_nearer_the_front(span: &[usize], start: usize, goal: usize) -> bool {
    start + goal < span[0] + span[span.len() - 1]
}

/// The cell being decided. Strands come in at `place` and `place + 1`, and leave there too.
struct NextCell {
    cell: Cell,
    place: usize,
    /// Whether it is the start or the goal.
    is_end: bool,
    coins: u32,
    can_go_down: bool,
    can_go_along: bool,
}

/// A pattern on the frontier, with the merit of the ways to it.
#[derive(Clone, Copy)]
struct FrontierState {
    strands: Strands,
    merit: Merit,
}

/// How a state was reached: from which state of the cell before, and by which exits from this cell.
/// There are millions of these, so the two share one word.
#[derive(Clone, Copy)]
struct BackLink(u32);

impl BackLink {
    const EXIT_BITS: u32 = 2;

    fn new(source: usize, exits: u32) -> Self {
        Self(((source as u32) << Self::EXIT_BITS) | exits)
    }

    fn source(self) -> usize {
        (self.0 >> Self::EXIT_BITS) as usize
    }

    fn has_exit(self, exit: u32) -> bool {
        self.0 & exit != 0
    }
}

/// A cell that has been decided, with a link for each state that came of it.
struct DecidedCell {
    cell: Cell,
    links: Vec<BackLink>,
}

/// A path that joins the start to the goal.
#[derive(Clone, Copy)]
struct WholePath {
    merit: Merit,
    /// How many cells were decided before the one that completed it.
    cells_before: usize,
    /// The state that it was completed from.
    source: usize,
}

#[derive(Default)]
struct Sweep {
    states: Vec<FrontierState>,
    /// While a cell is being decided, the link for each of `states`.
    links: Vec<BackLink>,
    /// Where each pattern is in `states`.
    index_of: FxHashMap<Strands, u32>,
    decided: Vec<DecidedCell>,
    best: Option<WholePath>,
}

impl Sweep {
    fn new() -> Self {
        Self {
            states: vec![FrontierState { strands: Strands::NONE, merit: Merit::OF_NO_PATH_YET }],
            ..Self::default()
        }
    }

    fn start_row(&mut self) {
        for state in &mut self.states {
            state.strands = state.strands.shifted();
        }
    }

    /// Moves the frontier past one cell.
    fn decide(&mut self, next: &NextCell) {
        let earlier = std::mem::take(&mut self.states);
        self.links.reserve(earlier.len());
        self.states.reserve(earlier.len());
        self.index_of.clear();
        for (source, &state) in earlier.iter().enumerate() {
            self.advance(source, state, next);
        }
        let mut links = std::mem::take(&mut self.links);
        links.shrink_to_fit();
        self.decided.push(DecidedCell { cell: next.cell, links });
    }

    /// Offers every state that can follow from `state`, whose index is `source`.
    fn advance(&mut self, source: usize, state: FrontierState, next: &NextCell) {
        use Crossing::{Anchored, Closes, Empty, Opens};

        let FrontierState { strands, merit } = state;
        // The strands from the left and from above give up their places to those that go down and along.
        let left_place = next.place;
        let right_place = next.place + 1;
        let others = strands.with(left_place, Empty).with(right_place, Empty);
        let merit_with_cell = merit.after(next.coins, u32::from(!next.is_end));
        let link = |exits| BackLink::new(source, exits);

        let Some((left, above)) = incoming(strands, next) else { return };
        match (left, above) {
            // The path misses the cell, or a new strand starts in it.
            (Empty, Empty) => {
                self.offer(others, merit, link(NO_EXIT));
                if next.can_go_down && next.can_go_along {
                    let started = others.with(left_place, Opens).with(right_place, Closes);
                    self.offer(started, merit_with_cell, link(DOWN | ALONG));
                }
            }
            // One strand passes through.
            (strand, Empty) | (Empty, strand) => {
                if next.can_go_down {
                    self.offer(others.with(left_place, strand), merit_with_cell, link(DOWN));
                }
                if next.can_go_along {
                    self.offer(others.with(right_place, strand), merit_with_cell, link(ALONG));
                }
            }
            // The start meets the goal, which makes a path only if no other strand is left over.
            (Anchored, Anchored) => {
                if others == Strands::NONE {
                    self.offer_whole_path(merit_with_cell, source);
                }
            }
            // Joining the two ends of one strand would close a loop.
            (Opens, Closes) => {}
            // Two strands join, and their far ends already pair up.
            (Closes, Opens) => self.offer(others, merit_with_cell, link(NO_EXIT)),
            // Two strands join, and the far end of one becomes what the other was.
            (Anchored | Opens, Opens) | (Anchored, Closes) => {
                let joined = others.with(strands.partner(right_place), left);
                self.offer(joined, merit_with_cell, link(NO_EXIT));
            }
            (Opens | Closes, Anchored) | (Closes, Closes) => {
                let joined = others.with(strands.partner(left_place), above);
                self.offer(joined, merit_with_cell, link(NO_EXIT));
            }
        }
    }

    /// Keeps a way to reach a pattern, unless one as rich is known.
    fn offer(&mut self, strands: Strands, merit: Merit, link: BackLink) {
        match self.index_of.entry(strands) {
            Entry::Vacant(slot) => {
                slot.insert(self.states.len() as u32);
                self.states.push(FrontierState { strands, merit });
                self.links.push(link);
            }
            Entry::Occupied(slot) => {
                let known = *slot.get() as usize;
                if self.states[known].merit.merge(merit) {
                    self.links[known] = link;
                }
            }
        }
    }

    fn offer_whole_path(&mut self, merit: Merit, source: usize) {
        let found = WholePath { merit, cells_before: self.decided.len(), source };
        let Some(best) = &mut self.best else { return self.best = Some(found) };
        if best.merit.merge(merit) {
            *best = WholePath { merit: best.merit, ..found };
        }
    }

    /// Follows the links back to build a maze of only the best path's passages, then walks that maze.
    fn retrace(&self, course: &Course, order: &CellOrder) -> Option<Richest> {
        let best = self.best?;
        let mut path = Maze::closed(course.grid());
        let mut state = best.source;
        for decided in self.decided[..best.cells_before].iter().rev() {
            let link = decided.links[state];
            if link.has_exit(DOWN) {
                path.open(decided.cell, order.down);
            }
            if link.has_exit(ALONG) {
                path.open(decided.cell, order.along);
            }
            state = link.source();
        }
        let route = Finder::Bfs.find(&Course::new(path, course.start, course.goals().to_vec()))?;
        Some(Richest { route, paths: best.merit.ways })
    }
}

/// The strands that enter a cell from the left and from above. `None` if it cannot take them.
fn incoming(strands: Strands, next: &NextCell) -> Option<(Crossing, Crossing)> {
    let left = strands.crossing(next.place);
    let above = strands.crossing(next.place + 1);
    if !next.is_end {
        return Some((left, above));
    }
    // An end of the path acts as one more strand coming in, already anchored.
    match (left, above) {
        (Crossing::Empty, _) => Some((Crossing::Anchored, above)),
        (_, Crossing::Empty) => Some((left, Crossing::Anchored)),
        _ => None,
    }
}

const CROSSING_BITS: usize = 2;
const CROSSING_MASK: u64 = 0b11;

/// What crosses the frontier at one place.
///
/// Strands cannot cross each other, so those with both ends on the frontier pair up like brackets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Crossing {
    Empty,
    /// The left end of a strand whose other end is further right.
    Opens,
    /// The right end of such a strand.
    Closes,
    /// A strand that leads back to the start or the destination.
    Anchored,
}

/// A [`Crossing`] for each place on the frontier, two bits each, from the left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Strands(u64);

impl Strands {
    pub const NONE: Self = Self(0);
    pub const PLACES: usize = u64::BITS as usize / CROSSING_BITS;

    pub fn crossing(self, place: usize) -> Crossing {
        match (self.0 >> (CROSSING_BITS * place)) & CROSSING_MASK {
            0 => Crossing::Empty,
            1 => Crossing::Opens,
            2 => Crossing::Closes,
            _ => Crossing::Anchored,
        }
    }

    pub fn with(self, place: usize, crossing: Crossing) -> Self {
        let shift = CROSSING_BITS * place;
        let others = self.0 & !(CROSSING_MASK << shift);
        Self(others | ((crossing as u64) << shift))
    }

    /// Moves every crossing one place right, as the frontier starts a new row.
    pub fn shifted(self) -> Self {
        Self(self.0 << CROSSING_BITS)
    }

    /// Where the strand that opens or closes at `place` has its other end.
    pub fn partner(self, mut place: usize) -> usize {
        let near = self.crossing(place);
        let mut depth = 1;
        while depth > 0 {
            place = if near == Crossing::Opens { place + 1 } else { place - 1 };
            match self.crossing(place) {
                Crossing::Empty | Crossing::Anchored => {}
                crossing if crossing == near => depth += 1,
                _ => depth -= 1,
            }
        }
        place
    }
}
