//! Where a game's level came from, which says what follows it.

use crate::modes::Recipe;
use crate::store::LevelFile;

/// A level of the campaign or from a code needs none, since the level itself says enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Recipe(Recipe),
    File(LevelFile),
    /// A test of a drawing, of which nothing is stored.
    Editor,
}
