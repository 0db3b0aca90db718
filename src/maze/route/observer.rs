//! How a search reports its steps.

use crate::maze::grid::Cell;

/// Is told each thing that a search does. Pass `()` to ignore it all at no cost.
pub trait Observer {
    /// The search found `cell` next to the one that it entered last, and will come to it later.
    fn queue(&mut self, _cell: Cell) {}
    fn enter(&mut self, _cell: Cell) {}
    /// `cell` was a dead end, and the search returned from it.
    fn backtrack(&mut self, _cell: Cell) {}
}

impl Observer for () {}
