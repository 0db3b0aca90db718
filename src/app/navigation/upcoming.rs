//! The next generated level, which can be made while the present one is played.

use std::sync::{Arc, OnceLock};

use crate::game::Cancel;
use crate::modes::{CustomError, Level, Recipe};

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

    pub(crate) fn make(&self, cancel: &Cancel) -> Result<Level, CustomError> {
        let make = || self.recipe.generate_with_carver(self.seed, cancel).map(|(level, _)| level);
        self.level.get_or_init(make).clone()
    }
}
