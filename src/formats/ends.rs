//! A maze's start and goals: the marks that a reader finds, or the options that replace them.

use super::{ReadError, ReadOptions};
use crate::maze::{Cell, Grid, Spot};

/// Notes where a piece is, of which a level may have only one. `fault` makes the error for a second.
pub(super) fn place_once(
    piece: &mut Option<Cell>,
    cell: Cell,
    name: &str,
    fault: impl FnOnce(String) -> ReadError,
) -> Result<(), ReadError> {
    match piece.replace(cell) {
        Some(_) => Err(fault(format!("a second {name}: a level may have only one"))),
        None => Ok(()),
    }
}

/// The ends of one of other people's mazes.
pub(super) struct Ends {
    options: ReadOptions,
    start: Option<Cell>,
    pub goals: Vec<Cell>,
}

impl Ends {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, start: None, goals: Vec::new() }
    }

    pub fn mark_start(
        &mut self,
        cell: Cell,
        fault: impl FnOnce(String) -> ReadError,
    ) -> Result<(), ReadError> {
        if self.options.from.is_some() {
            return Ok(());
        }
        place_once(&mut self.start, cell, "start", |cause| fault(cause + ", or choose with --from ROW,COL"))
    }

    /// The start and the goals.
    pub fn settle(self, grid: Grid, is_wall: impl Fn(Cell) -> bool) -> Result<(Cell, Vec<Cell>), ReadError> {
        let chosen = |option: &str, spot: Spot| match grid.find(spot) {
            None => Err(ReadError::new(format!(
                "{option} {spot} is outside the {grid} grid: rows and columns count from 0"
            ))),
            Some(cell) if is_wall(cell) => Err(ReadError::new(format!("{option} {spot} is a wall"))),
            Some(cell) => Ok(cell),
        };
        let start = self.options.from.map(|spot| chosen("--from", spot)).transpose()?.or(self.start);
        let goals = self
            .options
            .to
            .map(|spot| chosen("--to", spot))
            .transpose()?
            .map_or(self.goals, |goal| vec![goal]);
        let cause = match (start, goals.is_empty()) {
            (None, true) => "no start or goal is marked: give them with --from ROW,COL and --to ROW,COL",
            (None, false) => "no start (hero) is marked: mark it S, or give it with --from ROW,COL",
            (Some(_), true) => "no goal (exit) is marked: mark one, or give it with --to ROW,COL",
            (Some(start), false) if goals.contains(&start) => {
                "the start is also a goal: move one with --from or --to"
            }
            (Some(start), false) => return Ok((start, goals)),
        };
        Err(ReadError::new(cause))
    }
}
