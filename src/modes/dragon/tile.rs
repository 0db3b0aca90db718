//! What a dragon maze's grid is made of. The rules, the readers, the editor, the legend and the words all ask here.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::maze::{Cell, Grid};
use crate::modes::common::custom::Breed;
use crate::modes::common::limits::{BrokenLimit, MAX_SOLVED_SIDE, check_sides};

pub const MAX_DRAGONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Tile {
    Wall,
    Floor,
    Exit,
    Key,
    Orb,
    /// Wall to the hero, until a dragon has smashed it.
    CrackedWall,
    /// Whoever steps on it swaps every gate.
    Plate,
    ShutGate,
    OpenGate,
}

/// One row of the table of tiles.
pub struct TileFacts {
    /// As in a level file.
    pub letter: char,
    pub name: &'static str,
    /// For a legend or a list, where there is little room.
    pub short_name: &'static str,
    stops: Stops,
    limit: Limit,
}

/// Whose way a tile bars.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stops {
    Nobody,
    Hero,
    Dragons,
    Both,
}

/// How many of one thing a maze may have, and what to say of one more.
#[derive(Clone, Copy)]
enum Limit {
    None,
    Always(usize, &'static str),
    WithADragon(usize, &'static str),
}

const HEROES: Limit = Limit::Always(1, "a second hero H: a level may have only one");
const DRAGONS: Limit = Limit::Always(MAX_DRAGONS, "a fourth dragon D: a level is limited to three (3)");
const KEYS: Limit = Limit::Always(1, "a second key K: a level may have only one");
// A state has one byte for the orbs that are taken, and one for the walls that are smashed.
const ORBS: Limit = Limit::WithADragon(4, "a maze with a dragon is limited to four (4) orbs");
const CRACKED_WALLS: Limit = Limit::Always(8, "a ninth cracked wall C: a level is limited to eight (8)");

impl Tile {
    #[rustfmt::skip]
    pub const fn facts(self) -> TileFacts {
        let (letter, name, short_name, stops, limit) = match self {
            Self::Wall        => ('X', "wall",         "Wall",  Stops::Both,    Limit::None),
            Self::Floor       => ('.', "floor",        "Floor", Stops::Nobody,  Limit::None),
            Self::Exit        => ('E', "exit",         "Exit",  Stops::Dragons, Limit::None),
            Self::Key         => ('K', "key",          "Key",   Stops::Nobody,  KEYS),
            Self::Orb         => ('F', "orb",          "Orb",   Stops::Nobody,  ORBS),
            Self::CrackedWall => ('C', "cracked wall", "Crack", Stops::Hero,    CRACKED_WALLS),
            Self::Plate       => ('P', "plate",        "Plate", Stops::Nobody,  Limit::None),
            Self::ShutGate    => ('G', "shut gate",    "Gate",  Stops::Both,    Limit::None),
            Self::OpenGate    => ('O', "open gate",    "Open",  Stops::Nobody,  Limit::None),
        };
        TileFacts { letter, name, short_name, stops, limit }
    }

    /// For now or for good.
    pub fn stops_the_hero(self) -> bool {
        matches!(self.facts().stops, Stops::Hero | Stops::Both)
    }

    pub(super) fn stops_a_dragon(self) -> bool {
        matches!(self.facts().stops, Stops::Dragons | Stops::Both)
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

    pub fn letter(self) -> char {
        match self {
            Self::Hero => 'H',
            Self::Dragon(_) => 'D',
            Self::Tile(tile) => tile.facts().letter,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Hero => "hero",
            Self::Dragon(breed) => breed.name(),
            Self::Tile(tile) => tile.facts().name,
        }
    }

    pub fn is_dragon(self) -> bool {
        matches!(self, Self::Dragon(_))
    }

    fn limit(self) -> Limit {
        match self {
            Self::Hero => HEROES,
            Self::Dragon(_) => DRAGONS,
            Self::Tile(tile) => tile.facts().limit,
        }
    }
}

/// Holds a grid to every limit of a dragon maze.
pub fn check_limits(grid: Grid, places: &[Place]) -> Result<(), BrokenLimit> {
    let has_a_dragon = places.iter().any(|place| place.is_dragon());
    if has_a_dragon {
        check_sides(grid, MAX_SOLVED_SIDE, "a maze with a dragon")?;
    }
    for kind in Place::all() {
        let (most, cause) = match kind.limit() {
            Limit::Always(most, cause) => (most, cause),
            Limit::WithADragon(most, cause) if has_a_dragon => (most, cause),
            Limit::WithADragon(..) | Limit::None => continue,
        };
        let is_of_the_kind = |&cell: &Cell| places[cell].letter() == kind.letter();
        if let Some(one_too_many) = (0..places.len()).filter(is_of_the_kind).nth(most) {
            return Err(BrokenLimit { cell: Some(one_too_many), cause: cause.to_owned() });
        }
    }
    Ok(())
}
