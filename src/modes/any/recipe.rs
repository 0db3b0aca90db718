//! What to generate, and which game's generator makes it.

use serde::{Deserialize, Serialize};

use super::level::{Level, Puzzle};
use crate::game::{Cancel, Cores, Rung, climb};
use crate::maze::{Carver, Dice, Grid};
use crate::modes::common::custom::{Custom, CustomError, Question};
use crate::modes::common::id::{Difficulty, LevelId};
use crate::modes::common::mode::{LevelKind, Mode};
use crate::modes::plain_maze::{self, rooms_within};
use crate::modes::{coin, dragon, dungeon};

/// How to make levels. With a seed it makes one, always the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    #[serde(rename = "mode")]
    pub kind: LevelKind,
    pub difficulty: Difficulty,
    pub custom: Custom,
    /// With a rung, the difficulty and the custom options play no part.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rung: Option<Rung>,
}

impl Recipe {
    pub fn preset(kind: impl Into<LevelKind>, difficulty: Difficulty) -> Self {
        Self { kind: kind.into(), difficulty, custom: Custom::default(), rung: None }
    }

    /// What is not chosen is as on Easy.
    pub fn custom(kind: impl Into<LevelKind>, custom: Custom) -> Self {
        Self { custom, ..Self::preset(kind, Difficulty::Easy) }
    }

    /// The largest plain maze that so many tiles can hold.
    pub fn maze_within(tiles: Grid) -> Self {
        let Grid { rows, cols } = rooms_within(tiles);
        Self::custom(LevelKind::Maze, Custom { rows: Some(rows), cols: Some(cols), ..Custom::default() })
    }

    pub fn generate(&self, seed: u64) -> Result<Level, CustomError> {
        self.generate_with_carver(seed, &Cancel::default()).map(|(level, _)| level)
    }

    /// A plain maze or a dungeon comes with the means to show how it was carved. Only a climb heeds `cancel`.
    pub fn generate_with_carver(
        &self,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<(Level, Option<Carver>), CustomError> {
        self.check()?;
        let LevelKind::Game(mode) = self.kind else {
            let rooms = plain_maze::rooms(self.difficulty, &self.custom)?;
            let (maze, carver) = plain_maze::generate(rooms, &mut Dice::new(seed));
            return Ok((Level::new(maze), Some(carver)));
        };
        if let Some(rung) = self.rung {
            let puzzle = mode.climb_to(rung, seed, Cores::All, cancel).ok_or(CustomError::Cancelled)?;
            return Ok((Level::new(puzzle).called(format!("Rung {rung}, seed {seed}")), None));
        }
        let level = self.generate_for(mode, seed)?;
        let carver = if let Puzzle::Dungeon(dungeon) = &level.puzzle { dungeon.carver.clone() } else { None };
        Ok((level, carver))
    }

    fn generate_for(&self, mode: Mode, seed: u64) -> Result<Level, CustomError> {
        let Self { difficulty, custom, .. } = *self;
        if custom == Custom::default() {
            return Ok(LevelId { mode, difficulty, seed }.level());
        }
        let base = difficulty.base().ok_or(CustomError::Expert)?;
        let dice = &mut Dice::new(seed);
        match mode {
            Mode::Coin => coin::generate_custom(base, &custom, dice).map(Level::new),
            Mode::Dungeon => dungeon::generate_custom(base, &custom, dice).map(Level::new),
            Mode::Dragon => dragon::generate_custom(base, &custom, dice).map(Level::new),
        }
    }

    /// Checks the choices made so far, as far as that can be done without generating.
    pub fn check(&self) -> Result<(), CustomError> {
        let Self { kind, difficulty, custom, rung } = *self;
        if rung.is_some() && kind == LevelKind::Maze {
            return Err(CustomError::NoRungs);
        }
        let Some(base) = difficulty.base() else {
            return if custom == Custom::default() { Ok(()) } else { Err(CustomError::Expert) };
        };
        let is_asked = |option| kind.questions().iter().any(|question| question.option == option);
        if let Some(option) = custom.chosen_options().find(|&option| !is_asked(option)) {
            return Err(CustomError::NotForMode { option, kind });
        }
        match kind {
            LevelKind::Game(Mode::Coin) => coin::check_custom(&custom),
            LevelKind::Game(Mode::Dungeon) => dungeon::check_custom(base, &custom),
            LevelKind::Game(Mode::Dragon) => dragon::check_custom(&custom),
            LevelKind::Maze => plain_maze::rooms(difficulty, &custom).map(drop),
        }
    }
}

impl LevelKind {
    /// What can be chosen for a custom level.
    pub fn questions(self) -> &'static [Question] {
        match self {
            Self::Game(Mode::Coin) => &coin::QUESTIONS,
            Self::Game(Mode::Dungeon) => &dungeon::QUESTIONS,
            Self::Game(Mode::Dragon) => &dragon::QUESTIONS,
            Self::Maze => &plain_maze::QUESTIONS,
        }
    }

    /// A plain maze's is in rooms.
    pub fn preset_grid(self, difficulty: Difficulty) -> Grid {
        let base = difficulty.base();
        match self {
            Self::Game(Mode::Coin) => base.map_or(coin::EXPERT_GRID, coin::preset_grid),
            Self::Game(Mode::Dungeon) => base.map_or(dungeon::EXPERT_GRID, dungeon::preset_grid),
            Self::Game(Mode::Dragon) => base.map_or(dragon::EXPERT_GRID, dragon::preset_grid),
            Self::Maze => plain_maze::preset_rooms(difficulty),
        }
    }
}

impl LevelId {
    pub fn level(self) -> Level {
        let dice = &mut Dice::new(self.seed);
        let level = match (self.mode, self.difficulty.base()) {
            (Mode::Coin, Some(base)) => Level::new(coin::generate(base, dice)),
            (Mode::Coin, None) => Level::new(coin::generate_expert(dice)),
            (Mode::Dungeon, Some(base)) => Level::new(dungeon::generate(base, dice)),
            (Mode::Dungeon, None) => Level::new(dungeon::generate_expert(self.seed, dice)),
            (Mode::Dragon, Some(base)) => Level::new(dragon::generate(base, dice)),
            (Mode::Dragon, None) => Level::new(dragon::generate_expert(self.seed, dice)),
        };
        Level { id: Some(self), ..level }
    }
}

impl Mode {
    /// A level made for a rung. `None` only if cancelled.
    pub fn climb_to(self, rung: Rung, seed: u64, cores: Cores, cancel: &Cancel) -> Option<Puzzle> {
        Some(match self {
            Self::Coin => climb::<coin::CoinMix>(rung, seed, cores, cancel)?.maze.into(),
            Self::Dungeon => climb::<dungeon::DungeonMix>(rung, seed, cores, cancel)?.build().into(),
            Self::Dragon => climb::<dragon::DragonMix>(rung, seed, cores, cancel)?.build().into(),
        })
    }
}
