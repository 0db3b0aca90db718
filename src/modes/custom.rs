//! The choices that override a difficulty's, and why some make no level.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::breed::Breed;
use super::level_kind::LevelKind;
use crate::maze::Grid;

/// One thing that can be chosen for a custom level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Rows,
    Cols,
    Wrap,
    Interconnectivity,
    Treasure,
    Torch,
    Breed,
    TimeLimit,
}

impl Knob {
    /// As on the command line.
    fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Wrap => "wrap",
            Self::Interconnectivity => "interconnectivity",
            Self::Treasure => "treasure",
            Self::Torch => "torch",
            Self::Breed => "breed",
            Self::TimeLimit => "time-limit",
        }
    }
}

/// How a game asks for one choice.
pub struct Question {
    pub knob: Knob,
    pub label: &'static str,
    /// The answer if none is given.
    pub suggestion: &'static str,
    /// What it accepts, given the answers before it.
    pub guidance: fn(&Custom) -> String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Custom {
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub wrap: Option<bool>,
    pub interconnectivity: Option<usize>,
    pub treasure: Option<usize>,
    /// 0 is no torch.
    pub torch: Option<u32>,
    pub breed: Option<Breed>,
    /// 0 is no limit.
    pub time_limit: Option<u32>,
}

impl Custom {
    pub fn grid_or(&self, preset: Grid) -> Grid {
        Grid::new(self.rows.unwrap_or(preset.rows), self.cols.unwrap_or(preset.cols))
    }

    pub(super) fn chosen_knobs(&self) -> impl Iterator<Item = Knob> {
        let Self { rows, cols, wrap, interconnectivity, treasure, torch, breed, time_limit } = *self;
        let knobs = [
            rows.map(|_| Knob::Rows),
            cols.map(|_| Knob::Cols),
            wrap.map(|_| Knob::Wrap),
            interconnectivity.map(|_| Knob::Interconnectivity),
            treasure.map(|_| Knob::Treasure),
            torch.map(|_| Knob::Torch),
            breed.map(|_| Knob::Breed),
            time_limit.map(|_| Knob::TimeLimit),
        ];
        knobs.into_iter().flatten()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CustomError {
    #[error("{what} must be from {} to {}", range.start(), range.end())]
    OutOfRange { what: &'static str, range: RangeInclusive<usize> },
    #[error("the number of columns must be different from the number of rows, but both are {0}")]
    Square(usize),
    #[error("interconnectivity is too high: a {grid} dungeon has room for 0 to {most} extra passages")]
    TooConnected { grid: Grid, most: usize },
    #[error(
        "no two caves are 5 moves apart: use more rows or columns, less interconnectivity, or no wrapping"
    )]
    TooCramped,
    #[error("a torch of {torch} is too short: End is {needs} moves from Start")]
    TorchTooShort { torch: u32, needs: u32 },
    #[error(
        "no maze of this size was found that can be won in so few turns: allow more time, or make it smaller"
    )]
    TooLittleTime,
    #[error("the expert difficulty takes none of the custom options, such as rows and cols")]
    Expert,
    #[error("{} is not a setting of the {} mode", knob.name(), kind.name())]
    NotForMode { knob: Knob, kind: LevelKind },
}

pub(super) fn check_range(
    what: &'static str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<(), CustomError> {
    if range.contains(&value) { Ok(()) } else { Err(CustomError::OutOfRange { what, range }) }
}
