//! What to generate: a difficulty's settings, with any that the player overrides.

use std::ops::RangeInclusive;

use super::{Difficulty, Level, LevelId, Mode, coin, dragon, dungeon};
use crate::maze::{Dice, Grid};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    #[error("{setting} must be from {} to {}", range.start(), range.end())]
    OutOfRange { setting: &'static str, range: RangeInclusive<usize> },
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
    #[error("{setting} is not a setting of the {} mode", mode.name())]
    NotForMode { setting: &'static str, mode: Mode },
}

pub(super) fn check(
    setting: &'static str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<(), RecipeError> {
    if range.contains(&value) { Ok(()) } else { Err(RecipeError::OutOfRange { setting, range }) }
}

/// Settings that override a difficulty's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Custom {
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub wrap: Option<bool>,
    pub interconnectivity: Option<usize>,
    pub treasure: Option<usize>,
    /// 0 is no torch.
    pub torch: Option<u32>,
}

impl Custom {
    pub(super) fn grid(&self, preset: Grid) -> Grid {
        Grid::new(self.rows.unwrap_or(preset.rows), self.cols.unwrap_or(preset.cols))
    }

    fn check_for(&self, mode: Mode) -> Result<(), RecipeError> {
        let (sized, carved) = (mode != Mode::Dragon, mode == Mode::Dungeon);
        let misplaced = [
            ("rows", self.rows.is_some() && !sized),
            ("cols", self.cols.is_some() && !sized),
            ("wrap", self.wrap.is_some() && !carved),
            ("interconnectivity", self.interconnectivity.is_some() && !carved),
            ("treasure", self.treasure.is_some() && !carved),
            ("torch", self.torch.is_some() && !carved),
        ];
        match misplaced.into_iter().find(|&(_, is_misplaced)| is_misplaced) {
            Some((setting, _)) => Err(RecipeError::NotForMode { setting, mode }),
            None => Ok(()),
        }
    }
}

/// A kind of level. With a seed it makes one level, always the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub custom: Custom,
}

impl Recipe {
    pub fn preset(mode: Mode, difficulty: Difficulty) -> Self {
        Self { mode, difficulty, custom: Custom::default() }
    }

    pub fn generate(&self, seed: u64) -> Result<Level, RecipeError> {
        let Self { mode, difficulty, custom } = *self;
        custom.check_for(mode)?;
        if custom == Custom::default() {
            return Ok(LevelId { mode, difficulty, seed }.level());
        }
        let dice = &mut Dice::new(seed);
        if mode == Mode::Coin {
            let grid = custom.grid(coin::preset_grid(difficulty));
            coin::check_grid(grid)?;
            return Ok(Level::new(coin::generate(grid, dice)));
        }
        dungeon::generate_custom(difficulty, &custom, dice).map(Level::new)
    }
}

impl LevelId {
    pub fn level(self) -> Level {
        let dice = &mut Dice::new(self.seed);
        let level = match self.mode {
            Mode::Coin => Level::new(coin::generate(coin::preset_grid(self.difficulty), dice)),
            Mode::Dungeon => Level::new(dungeon::generate(self.difficulty, dice)),
            Mode::Dragon => Level::new(dragon::generate(self.difficulty, dice)),
        };
        Level { id: Some(self), ..level }
    }
}
