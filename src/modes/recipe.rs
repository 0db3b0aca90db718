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
        let dice = &mut Dice::new(seed);
        match mode {
            Mode::Coin => coin::generate_custom(difficulty, &custom, dice).map(Level::new),
            Mode::Dungeon => dungeon::generate_custom(difficulty, &custom, dice).map(Level::new),
            // It asks no questions, so the check has refused every custom choice.
            Mode::Dragon => Ok(Level::new(dragon::generate(difficulty, dice))),
        }
    }

    /// Checks the choices made so far, as far as that can be done without generating.
    pub fn check(&self) -> Result<(), CustomError> {
        let Self { mode, difficulty, custom } = *self;
        let is_asked = |knob| mode.questions().iter().any(|question| question.knob == knob);
        if let Some(knob) = custom.chosen_knobs().find(|&knob| !is_asked(knob)) {
            return Err(CustomError::NotForMode { knob, mode });
        }
        match mode {
            Mode::Coin => coin::check_custom(&custom),
            Mode::Dungeon => dungeon::check_custom(difficulty, &custom),
            Mode::Dragon => Ok(()),
        }
    }
}

impl Mode {
    /// What can be chosen for a custom level.
    pub fn questions(self) -> &'static [Question] {
        match self {
            Self::Coin => &coin::QUESTIONS,
            Self::Dungeon => &dungeon::QUESTIONS,
            Self::Dragon => &[],
        }
    }

    pub fn preset_grid(self, difficulty: Difficulty) -> Grid {
        match self {
            Self::Coin => coin::preset_grid(difficulty),
            Self::Dungeon => dungeon::preset_grid(difficulty),
            Self::Dragon => dragon::preset_grid(difficulty),
        }
    }
}

impl LevelId {
    pub fn level(self) -> Level {
        let dice = &mut Dice::new(self.seed);
        let level = match self.mode {
            Mode::Coin => Level::new(coin::generate(self.difficulty, dice)),
            Mode::Dungeon => Level::new(dungeon::generate(self.difficulty, dice)),
            Mode::Dragon => Level::new(dragon::generate(self.difficulty, dice)),
        };
        Level { id: Some(self), ..level }
    }
}
