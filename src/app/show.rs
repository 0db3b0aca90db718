//! A level that is made and then solved before the player's eyes.

use crate::maze::route::Finder;
use crate::maze::{Carver, Carving};
use crate::modes::{CustomError, Level, Recipe};

/// Some custom settings make a level for only some seeds.
const MOST_SEEDS_TRIED: u64 = 100;

#[derive(Clone, Copy)]
pub struct Show {
    pub recipe: Recipe,
    pub seed: u64,
    /// `None` for perfect play.
    pub finder: Option<Finder>,
    /// Whether another follows it, for ever.
    pub loops: bool,
}

/// What the viewer has for a show, besides the solving.
pub struct Staging {
    pub show: Show,
    pub carving: Option<Carving>,
}

impl Show {
    pub(super) fn stage(self) -> Result<(Level, Staging), CustomError> {
        let mut show = self;
        loop {
            match show.recipe.generate_with_carver(show.seed) {
                Ok((level, carver)) => {
                    return Ok((level, Staging { show, carving: carver.as_ref().map(Carver::record) }));
                }
                Err(error) if show.seed.wrapping_sub(self.seed) == MOST_SEEDS_TRIED => return Err(error),
                Err(_) => show = show.next(),
            }
        }
    }

    pub(super) fn next(self) -> Self {
        Self { seed: self.seed.wrapping_add(1), ..self }
    }
}
