//! What the player can tell a reader.

use serde::{Deserialize, Serialize};

use crate::maze::Spot;

/// What a maze from another program may leave unsaid: `--from`, `--to` and `--wall`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadOptions {
    pub from: Option<Spot>,
    pub to: Option<Spot>,
    pub wall: Option<char>,
}
