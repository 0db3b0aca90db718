//! What a dragon maze's grid is made of.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::pieces;
use crate::maze::{Cell, Grid};
use crate::modes::common::custom::Breed;
use crate::modes::common::limits::{BrokenLimit, MAX_SOLVED_SIDE, check_sides};
use crate::modes::common::piece::Piece;

pub const MAX_DRAGONS: usize = pieces::DRAGON.limit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Tile {
    Wall,
    Floor,
    Exit,
    Key,
    Orb,
    CrackedWall,
    Plate,
    ShutGate,
    OpenGate,
}

impl Tile {
    pub const fn piece(self) -> &'static Piece {
        match self {
            Self::Wall => &pieces::WALL,
            Self::Floor => &pieces::FLOOR,
            Self::Exit => &pieces::EXIT,
            Self::Key => &pieces::KEY,
            Self::Orb => &pieces::ORB,
            Self::CrackedWall => &pieces::CRACK,
            Self::Plate => &pieces::PLATE,
            Self::ShutGate => &pieces::SHUT_GATE,
            Self::OpenGate => &pieces::OPEN_GATE,
        }
    }

    /// For now or for good.
    pub fn stops_the_hero(self) -> bool {
        matches!(self, Self::Wall | Self::CrackedWall | Self::ShutGate)
    }

    pub(super) fn stops_a_dragon(self) -> bool {
        matches!(self, Self::Wall | Self::Exit | Self::ShutGate)
    }

    /// Whether it is more than a plain maze has.
    pub fn is_a_piece(self) -> bool {
        !matches!(self, Self::Wall | Self::Floor | Self::Exit)
    }

    pub fn is_gate(self) -> bool {
        matches!(self, Self::ShutGate | Self::OpenGate)
    }

    /// What it is while the gates are swapped, or not.
    pub(super) fn with_gates(self, are_swapped: bool) -> Self {
        match self {
            Self::ShutGate if are_swapped => Self::OpenGate,
            Self::OpenGate if are_swapped => Self::ShutGate,
            other => other,
        }
    }
}

impl Breed {
    pub fn piece(self) -> &'static Piece {
        match self {
            Self::Stalker => &pieces::STALKER,
            Self::Hunter => &pieces::HUNTER,
            Self::Swift => &pieces::SWIFT,
        }
    }
}

/// What a level file has one letter for: a tile, or someone who stands on floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Hero,
    Dragon(Breed),
    #[serde(untagged)]
    Tile(Tile),
}

impl Place {
    /// One for each letter.
    pub fn all() -> impl Iterator<Item = Self> {
        Tile::VARIANTS.iter().copied().map(Self::Tile).chain([Self::Hero, Self::Dragon(Breed::default())])
    }

    pub const fn piece(self) -> &'static Piece {
        match self {
            Self::Hero => &pieces::HERO,
            Self::Dragon(_) => &pieces::DRAGON,
            Self::Tile(tile) => tile.piece(),
        }
    }

    pub fn letter(self) -> char {
        self.piece().mark()
    }

    pub fn name(self) -> &'static str {
        if let Self::Dragon(breed) = self { breed.piece().name } else { self.piece().name }
    }

    pub fn is_dragon(self) -> bool {
        matches!(self, Self::Dragon(_))
    }
}

/// Holds a grid to every limit of a dragon maze.
pub fn check_limits(grid: Grid, places: &[Place]) -> Result<(), BrokenLimit> {
    let has_a_dragon = places.iter().any(|place| place.is_dragon());
    if has_a_dragon {
        check_sides(grid, MAX_SOLVED_SIDE, "a maze with a dragon")?;
    }
    // With no dragon to freeze, a state keeps no count of the orbs.
    let is_limited = |piece: &&Piece| piece.limit < places.len() && (has_a_dragon || **piece != pieces::ORB);
    for piece in Place::all().map(Place::piece).filter(is_limited) {
        let is_of_the_kind = |&cell: &Cell| places[cell].letter() == piece.mark();
        if let Some(one_too_many) = (0..places.len()).filter(is_of_the_kind).nth(piece.limit) {
            return Err(BrokenLimit { cell: Some(one_too_many), ..piece.too_many() });
        }
    }
    Ok(())
}
