//! The next generated level, which can be made while the present one is played.

use std::sync::{Arc, OnceLock};

use crate::modes::{CustomError, Level, LevelId, Recipe};

/// Its clones share the level, so it is made once, by whichever thread first wants it.
#[derive(Clone)]
pub struct UpcomingLevel {
    pub(super) recipe: Recipe,
    seed: u64,
    level: Arc<OnceLock<Result<Level, CustomError>>>,
}

impl UpcomingLevel {
    pub(crate) fn new(recipe: Recipe, seed: u64) -> Self {
        Self { recipe, seed, level: Arc::default() }
    }

    pub(crate) fn of_id(id: LevelId) -> Self {
        Self::new(Recipe::preset(id.mode, id.difficulty), id.seed)
    }

    pub(crate) fn make(&self) -> Result<Level, CustomError> {
        self.level.get_or_init(|| self.recipe.generate(self.seed)).clone()
    }
}
