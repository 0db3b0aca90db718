//! A maze's start and goals: the marks that a reader finds, or the options that replace them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::wall_letters::WallLetters;
use crate::formats::error::{ReadError, place_once};
use crate::maze::{Cell, Grid, Spot};

/// What a maze from another program may leave unsaid: `--from`, `--to` and `--wall`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadOptions {
    pub from: Option<Spot>,
    pub to: Option<Spot>,
    pub wall: Option<WallLetters>,
}

/// The start and goals of a maze from another program, which `--from` and `--to` can override.
pub(super) struct Endpoints {
    options: ReadOptions,
    start: Option<Cell>,
    goals: BTreeSet<Cell>,
}

impl Endpoints {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, start: None, goals: BTreeSet::new() }
    }

    pub fn are_given(&self) -> bool {
        self.options.from.is_some() && self.options.to.is_some()
    }

    /// Whether each is marked or given.
    pub fn are_known(&self) -> bool {
        (self.options.from.is_some() || self.start.is_some())
            && (self.options.to.is_some() || !self.goals.is_empty())
    }

    /// `letter` is a start's or a goal's.
    pub fn mark(
        &mut self,
        letter: char,
        cell: Cell,
        error: impl FnOnce(String) -> ReadError,
    ) -> Result<(), ReadError> {
        if is_start_mark(letter) {
            return self.mark_start(cell, error);
        }
        self.mark_goal(cell);
        Ok(())
    }

    pub fn mark_start(
        &mut self,
        cell: Cell,
        error: impl FnOnce(String) -> ReadError,
    ) -> Result<(), ReadError> {
        if self.options.from.is_some() {
            return Ok(());
        }
        place_once(&mut self.start, cell, "start", |cause| {
            error(cause + ", or choose with --from ROW,COL").asking_for_an_option()
        })
    }

    /// A cell of several characters may be marked twice, which counts once.
    pub fn mark_goal(&mut self, cell: Cell) {
        self.goals.insert(cell);
    }

    /// The start and the goals: the options, or else the marks, or else just two openings in the outer wall.
    pub fn resolve(
        self,
        grid: Grid,
        is_wall: impl Fn(Cell) -> bool,
        openings: impl FnOnce() -> Vec<Cell>,
    ) -> Result<(Cell, Vec<Cell>), ReadError> {
        let mut start = match self.options.from {
            Some(spot) => Some(chosen_cell("--from", spot, grid, &is_wall)?),
            None => self.start,
        };
        let mut goals = match self.options.to {
            Some(spot) => vec![chosen_cell("--to", spot, grid, &is_wall)?],
            None => Vec::from_iter(self.goals),
        };
        if start.is_none()
            && goals.is_empty()
            && let [entrance, exit] = openings()[..]
        {
            start = Some(entrance);
            goals.push(exit);
        }
        let cause = match start {
            None if goals.is_empty() => {
                "no start or goal is marked: give them with --from ROW,COL and --to ROW,COL"
            }
            None => "no start (hero) is marked: mark it S, or give it with --from ROW,COL",
            Some(_) if goals.is_empty() => "no goal (exit) is marked: mark one, or give it with --to ROW,COL",
            Some(start) if goals.contains(&start) => "the start is also a goal: move one with --from or --to",
            Some(start) => return Ok((start, goals)),
        };
        Err(ReadError::new(cause).asking_for_an_option())
    }
}

/// The cell that an option names, which must be floor.
fn chosen_cell(
    option: &str,
    spot: Spot,
    grid: Grid,
    is_wall: impl Fn(Cell) -> bool,
) -> Result<Cell, ReadError> {
    let Some(cell) = grid.find(spot) else {
        return Err(ReadError::new(format!(
            "{option} {spot} is outside the {grid} grid: rows and columns count from 0"
        )));
    };
    if is_wall(cell) {
        return Err(ReadError::new(format!("{option} {spot} is a wall")));
    }
    Ok(cell)
}

fn is_start_mark(c: char) -> bool {
    matches!(c, 'S' | 'A' | 'P' | '^')
}

pub(super) fn is_mark(c: char) -> bool {
    is_start_mark(c) || matches!(c, 'E' | 'G' | 'B' | 'F')
}

/// A ghost or a capsule.
pub(super) fn is_pacman_floor(c: char) -> bool {
    matches!(c, 'G' | '1'..='4' | 'O')
}
