//! A search, recorded so that any moment of it can be shown at once.

use super::{Finder, Observer, Route};
use crate::maze::{Cell, Course};

const NEVER: u32 = u32::MAX;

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
struct Record {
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
    records: Vec<Record>,
}

impl Trace {
    /// Runs a finder. `worth` gives what each cell adds to the running total.
    pub fn record(finder: Finder, course: &Course, worth: impl Fn(Cell) -> u32) -> Self {
        let blank = Record { queued: NEVER, entered: NEVER, left: NEVER, parent: NEVER, depth: 0, total: 0 };
        let trace =
            Self { finder, route: None, moments: Vec::new(), records: vec![blank; course.grid().area()] };
        let mut recorder = Recorder { trace, worth, current: NEVER, visited: 0, frontier: 0 };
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
        let (record, moment) = (self.records[cell], moment as u32);
        match record {
            _ if record.left <= moment => Progress::DeadEnd,
            _ if record.entered <= moment => Progress::Entered,
            _ if record.queued <= moment => Progress::Queued,
            _ => Progress::Unseen,
        }
    }

    /// The cells from where the search stands back to its start. For the robot this is its call stack.
    pub fn stack(&self, moment: usize) -> impl Iterator<Item = Cell> {
        let moment = self.moments[moment];
        let chain = std::iter::successors(Some(moment.cell()), |&cell| self.parent(cell));
        chain.skip(usize::from(moment.backtracks))
    }

    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        Some(self.records[cell].parent).filter(|&parent| parent != NEVER).map(|parent| parent as Cell)
    }

    /// How many cells the search's way to an entered cell has, that cell included.
    pub fn depth(&self, cell: Cell) -> u32 {
        self.records[cell].depth
    }

    /// The worth of the search's way to an entered cell.
    pub fn total(&self, cell: Cell) -> u32 {
        self.records[cell].total
    }
}

struct Recorder<W> {
    trace: Trace,
    worth: W,
    current: u32,
    visited: u32,
    frontier: u32,
}

impl<W> Recorder<W> {
    fn log(&mut self, cell: Cell, backtracks: bool) -> u32 {
        let Self { visited, frontier, .. } = *self;
        self.trace.moments.push(Moment { cell: cell as u32, backtracks, visited, frontier });
        self.trace.moments.len() as u32 - 1
    }
}

impl<W: Fn(Cell) -> u32> Observer for Recorder<W> {
    fn queue(&mut self, cell: Cell) {
        let now = self.trace.moments.len() - 1;
        let record = &mut self.trace.records[cell];
        record.parent = self.current;
        if record.queued == NEVER {
            record.queued = now as u32;
            self.frontier += 1;
            self.trace.moments[now].frontier = self.frontier;
        }
    }

    fn enter(&mut self, cell: Cell) {
        let mut record = self.trace.records[cell];
        if record.queued == NEVER {
            record.parent = self.current;
        } else {
            self.frontier -= 1;
        }
        let above = self.trace.records.get(record.parent as usize);
        record.depth = above.map_or(0, |above| above.depth) + 1;
        record.total = above.map_or(0, |above| above.total) + (self.worth)(cell);
        self.visited += 1;
        record.entered = self.log(cell, false);
        self.trace.records[cell] = record;
        self.current = cell as u32;
    }

    fn backtrack(&mut self, cell: Cell) {
        self.trace.records[cell].left = self.log(cell, true);
        self.current = self.trace.records[cell].parent;
    }
}
