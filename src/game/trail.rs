//! Where the player has been.

use rustc_hash::FxHashMap;

use crate::maze::Cell;

/// The turn on which the player first stood on each cell. One serves every turn of a playthrough.
#[derive(Clone, Default)]
pub(super) struct FirstVisits(FxHashMap<Cell, usize>);

impl FirstVisits {
    pub fn add(&mut self, cell: Cell, turn: usize) {
        self.0.entry(cell).or_insert(turn);
    }

    /// Forgets a visit that has been taken back. An earlier visit to that cell stays.
    pub fn take_back(&mut self, cell: Cell, turn: usize) {
        if self.0.get(&cell) == Some(&turn) {
            self.0.remove(&cell);
        }
    }

    pub fn up_to(&self, turn: usize) -> Trail<'_> {
        Trail { visits: self, turn }
    }
}

/// The cells visited up to some turn.
///
/// A game can ask this what has been picked up, and leave that out of its state. The state then stays a few
/// words long on any level, so every turn's state can be kept and undo is only an index.
#[derive(Clone, Copy)]
pub struct Trail<'a> {
    visits: &'a FirstVisits,
    turn: usize,
}

impl Trail<'_> {
    pub fn contains(self, cell: Cell) -> bool {
        self.visits.0.get(&cell).is_some_and(|&first| first <= self.turn)
    }

    /// As it was at a turn, or as it is if that is still to come.
    pub fn no_later_than(self, turn: usize) -> Self {
        Self { turn: self.turn.min(turn), ..self }
    }

    /// Whether this very turn is the first on a cell.
    pub fn is_new(self, cell: Cell) -> bool {
        self.visits.0.get(&cell) == Some(&self.turn)
    }

    /// In no particular order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.visits.0.iter().filter(move |&(_, &first)| first <= self.turn).map(|(&cell, _)| cell)
    }
}
