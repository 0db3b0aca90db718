//! The choices that override a difficulty's, and why some make no level.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::mode::LevelKind;
use crate::maze::Grid;

/// One thing that can be chosen for a custom level. It is displayed as the command line names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum CustomOption {
    Rows,
    Cols,
    Wrap,
    Interconnectivity,
    Treasure,
    Torch,
    Breed,
    TimeLimit,
}

/// How a game asks for one choice.
pub struct Question {
    pub option: CustomOption,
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

    pub(crate) fn chosen_options(&self) -> impl Iterator<Item = CustomOption> {
        let Self { rows, cols, wrap, interconnectivity, treasure, torch, breed, time_limit } = *self;
        let options = [
            rows.map(|_| CustomOption::Rows),
            cols.map(|_| CustomOption::Cols),
            wrap.map(|_| CustomOption::Wrap),
            interconnectivity.map(|_| CustomOption::Interconnectivity),
            treasure.map(|_| CustomOption::Treasure),
            torch.map(|_| CustomOption::Torch),
            breed.map(|_| CustomOption::Breed),
            time_limit.map(|_| CustomOption::TimeLimit),
        ];
        options.into_iter().flatten()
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
    #[error("{option} is not a setting of the {} mode", kind.name())]
    NotForMode { option: CustomOption, kind: LevelKind },
    #[error("a plain maze has no rung: choose coin, dungeon or dragon")]
    NoRungs,
    #[error("making the level was cancelled")]
    Cancelled,
}

pub(crate) fn check_range(
    what: &'static str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<(), CustomError> {
    if range.contains(&value) { Ok(()) } else { Err(CustomError::OutOfRange { what, range }) }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Breed {
    #[default]
    Stalker,
    Hunter,
    Swift,
}

impl Breed {
    pub const ALL: [Self; 3] = [Self::Stalker, Self::Hunter, Self::Swift];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|breed| breed.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn steps_per_turn(self) -> usize {
        match self {
            Self::Stalker | Self::Hunter => 1,
            Self::Swift => 2,
        }
    }
}
