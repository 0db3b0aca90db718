//! How a level says that it is past a limit. Each game checks its own, for the readers and the editor alike.

use crate::maze::{Cell, Grid};

/// The most rows or columns of a coin maze, or of a maze with a dragon.
pub const MAX_SOLVED_SIDE: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct BrokenLimit {
    /// Where, if one cell is to blame.
    pub cell: Option<Cell>,
    pub cause: String,
}

impl BrokenLimit {
    pub fn because(cause: impl Into<String>) -> Self {
        Self { cell: None, cause: cause.into() }
    }
}

/// `what` names the kind of level that has this limit.
pub fn check_sides(grid: Grid, most: usize, what: &str) -> Result<(), BrokenLimit> {
    if grid.rows <= most && grid.cols <= most {
        return Ok(());
    }
    Err(BrokenLimit::because(format!("the grid is {grid}, but {what} is limited to {most} x {most}")))
}
