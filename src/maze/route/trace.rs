//! A search, recorded so that any moment of it can be shown at once.

use super::finder::Finder;
use super::observer::Observer;
use crate::maze::grid::{Cell, Route};
use crate::maze::passages::Course;

// These stand in for `None`, which would make the trace of a million cells much larger.
const NEVER: u32 = u32::MAX;
const NO_CELL: u32 = u32::MAX;

/// How far a search had got with one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unseen,
    Queued,
    Entered,
    DeadEnd,
}

/// One step of a search: entering a cell, or returning from it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    cell: u32,
    pub backtracks: bool,
    pub visited: u32,
    pub frontier: u32,
}

impl Moment {
    pub fn cell(self) -> Cell {
        self.cell as Cell
    }
}

/// The moments at which things happened to a cell, and how the search came to it.
#[derive(Clone, Copy)]
struct CellHistory {
    queued: u32,
    entered: u32,
    left: u32,
    parent: u32,
    depth: u32,
    total: u32,
}

pub struct Trace {
    pub finder: Finder,
    pub route: Option<Route>,
    moments: Vec<Moment>,
    histories: Vec<CellHistory>,
}

impl Trace {
    /// Runs a finder. `worth` gives what each cell adds to the running total.
    pub fn record(finder: Finder, course: &Course, worth: impl Fn(Cell) -> u32) -> Self {
        let blank =
            CellHistory { queued: NEVER, entered: NEVER, left: NEVER, parent: NO_CELL, depth: 0, total: 0 };
        let trace =
            Self { finder, route: None, moments: Vec::new(), histories: vec![blank; course.grid().area()] };
        let mut recorder = Recorder { trace, worth, current: NO_CELL, visited: 0, frontier: 0 };
        let route = finder.find_observed(course, &mut recorder);
        Self { route, ..recorder.trace }
    }

    /// Never empty: every search enters its start.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    pub fn visited(&self) -> u32 {
        self.moments.last().map_or(0, |moment| moment.visited)
    }

    pub fn progress(&self, cell: Cell, moment: usize) -> Progress {
        let history = self.histories[cell];
        let moment = moment as u32;
        if history.left <= moment {
            Progress::DeadEnd
        } else if history.entered <= moment {
            Progress::Entered
        } else if history.queued <= moment {
            Progress::Queued
        } else {
            Progress::Unseen
        }
    }

    /// The cells from where the search stands back to its start. For the robot this is its call stack.
    pub fn stack(&self, moment: usize) -> impl Iterator<Item = Cell> {
        let moment = self.moments[moment];
        let chain = std::iter::successors(Some(moment.cell()), |&cell| self.parent(cell));
        // A cell that the search is returning from is no longer on the stack.
        chain.skip(usize::from(moment.backtracks))
    }

    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        let parent = self.histories[cell].parent;
        (parent != NO_CELL).then_some(parent as Cell)
    }

    /// How many cells the search's way to an entered cell has, that cell included.
    pub fn depth(&self, cell: Cell) -> u32 {
        self.histories[cell].depth
    }

    /// The steps of the search's way to a cell that it has seen.
    pub fn distance(&self, cell: Cell) -> u32 {
        self.parent(cell).map_or(0, |parent| self.depth(parent))
    }

    /// The steps of the best way to a frontier cell that was known at a moment. A* may find a shorter one later.
    pub fn distance_so_far(&self, course: &Course, cell: Cell, moment: usize) -> Option<u32> {
        let neighbours = course.maze.passages(cell).map(|(_, neighbour)| neighbour);
        // A search stops at a goal, and never looks beyond it.
        let has_looked_round =
            |&from: &Cell| self.progress(from, moment) == Progress::Entered && !course.is_goal(from);
        neighbours.filter(has_looked_round).map(|from| self.distance(from) + 1).min()
    }

    /// The worth of the search's way to an entered cell.
    pub fn total(&self, cell: Cell) -> u32 {
        self.histories[cell].total
    }
}

/// The observer that fills in a [`Trace`].
struct Recorder<W> {
    trace: Trace,
    worth: W,
    current: u32,
    visited: u32,
    frontier: u32,
}

impl<W> Recorder<W> {
    /// Returns the index of the new moment.
    fn add_moment(&mut self, cell: Cell, backtracks: bool) -> u32 {
        let Self { visited, frontier, .. } = *self;
        self.trace.moments.push(Moment { cell: cell as u32, backtracks, visited, frontier });
        self.trace.moments.len() as u32 - 1
    }
}

impl<W: Fn(Cell) -> u32> Observer for Recorder<W> {
    fn queue(&mut self, cell: Cell) {
        let now = self.trace.moments.len() - 1;
        let history = &mut self.trace.histories[cell];
        history.parent = self.current;
        if history.queued == NEVER {
            history.queued = now as u32;
            self.frontier += 1;
            self.trace.moments[now].frontier = self.frontier;
        }
    }

    fn enter(&mut self, cell: Cell) {
        let mut history = self.trace.histories[cell];
        if history.queued == NEVER {
            history.parent = self.current;
        } else {
            self.frontier -= 1;
        }
        let parent = self.trace.histories.get(history.parent as usize);
        history.depth = parent.map_or(0, |parent| parent.depth) + 1;
        history.total = parent.map_or(0, |parent| parent.total) + (self.worth)(cell);
        self.visited += 1;
        history.entered = self.add_moment(cell, false);
        self.trace.histories[cell] = history;
        self.current = cell as u32;
    }

    fn backtrack(&mut self, cell: Cell) {
        self.trace.histories[cell].left = self.add_moment(cell, true);
        self.current = self.trace.histories[cell].parent;
    }
}
