//! What to generate, and which game's generator makes it.

use serde::{Deserialize, Serialize};

use super::custom::{Custom, CustomError, Question};
use super::difficulty::Difficulty;
use super::id::LevelId;
use super::level::Level;
use super::mode::Mode;
use super::{coin, dragon, dungeon};
use crate::maze::{Dice, Grid};

/// A kind of level. With a seed it makes one level, always the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub custom: Custom,
}

impl Recipe {
    pub fn preset(mode: Mode, difficulty: Difficulty) -> Self {
        Self { mode, difficulty, custom: Custom::default() }
    }

    pub fn generate(&self, seed: u64) -> Result<Level, CustomError> {
        let Self { mode, difficulty, custom } = *self;
        self.check()?;
        if custom == Custom::default() {
            return Ok(LevelId { mode, difficulty, seed }.level());
        }
        let grade = difficulty.grade().ok_or(CustomError::Expert)?;
        let dice = &mut Dice::new(seed);
        match mode {
            Mode::Coin => coin::generate_custom(grade, &custom, dice).map(Level::new),
            Mode::Dungeon => dungeon::generate_custom(grade, &custom, dice).map(Level::new),
            Mode::Dragon => dragon::generate_custom(grade, &custom, dice).map(Level::new),
        }
    }

    /// Checks the choices made so far, as far as that can be done without generating.
    pub fn check(&self) -> Result<(), CustomError> {
        let Self { mode, difficulty, custom } = *self;
        let Some(grade) = difficulty.grade() else {
            return if custom == Custom::default() { Ok(()) } else { Err(CustomError::Expert) };
        };
        let is_asked = |knob| mode.questions().iter().any(|question| question.knob == knob);
        if let Some(knob) = custom.chosen_knobs().find(|&knob| !is_asked(knob)) {
            return Err(CustomError::NotForMode { knob, mode });
        }
        match mode {
            Mode::Coin => coin::check_custom(&custom),
            Mode::Dungeon => dungeon::check_custom(grade, &custom),
            Mode::Dragon => dragon::check_custom(&custom),
        }
    }
}

impl Mode {
    /// What can be chosen for a custom level.
    pub fn questions(self) -> &'static [Question] {
        match self {
            Self::Coin => &coin::QUESTIONS,
            Self::Dungeon => &dungeon::QUESTIONS,
            Self::Dragon => &dragon::QUESTIONS,
        }
    }

    pub fn preset_grid(self, difficulty: Difficulty) -> Grid {
        match self {
            Self::Coin => difficulty.grade().map_or(coin::EXPERT_GRID, coin::preset_grid),
            Self::Dungeon => difficulty.grade().map_or(dungeon::EXPERT_GRID, dungeon::preset_grid),
            Self::Dragon => difficulty.grade().map_or(dragon::EXPERT_GRID, dragon::preset_grid),
        }
    }
}

impl LevelId {
    pub fn level(self) -> Level {
        let dice = &mut Dice::new(self.seed);
        let level = match (self.mode, self.difficulty.grade()) {
            (Mode::Coin, Some(grade)) => Level::new(coin::generate(grade, dice)),
            (Mode::Coin, None) => Level::new(coin::generate_expert(dice)),
            (Mode::Dungeon, Some(grade)) => Level::new(dungeon::generate(grade, dice)),
            (Mode::Dungeon, None) => Level::new(dungeon::generate_expert(self.seed, dice)),
            (Mode::Dragon, Some(grade)) => Level::new(dragon::generate(grade, dice)),
            (Mode::Dragon, None) => Level::new(dragon::generate_expert(self.seed, dice)),
        };
        Level { id: Some(self), ..level }
    }
}
