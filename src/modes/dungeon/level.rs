//! What a dungeon is made of.

use std::borrow::Cow;
use std::iter::Sum;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::placed::{Bridge, Pieces, ThiefMap};
use crate::game::Trail;
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Carver, Cell, Course, Direction};
use crate::modes::common::limits::BrokenLimit;

/// The most of one gem in a cave. With it, the largest dungeon's worth still fits a score.
pub(super) const MAX_GEMS: u32 = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gem {
    Diamond,
    Sapphire,
    Ruby,
}

impl Gem {
    /// In the order of level files and the classic game.
    pub const ALL: [Self; 3] = [Self::Diamond, Self::Sapphire, Self::Ruby];

    pub fn worth(self) -> u32 {
        match self {
            Self::Diamond => 5,
            Self::Sapphire => 2,
            Self::Ruby => 3,
        }
    }

    pub fn plural(self) -> &'static str {
        match self {
            Self::Diamond => "Diamonds",
            Self::Sapphire => "Sapphires",
            Self::Ruby => "Rubies",
        }
    }
}

/// A count of each gem, in the order of [`Gem::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Gems(pub [u32; 3]);

impl Gems {
    pub fn check_limit(self) -> Result<(), BrokenLimit> {
        if self.0.iter().all(|&count| count <= MAX_GEMS) {
            return Ok(());
        }
        Err(BrokenLimit::because(format!("a cave is limited to {MAX_GEMS} of each gem")))
    }

    pub fn count(self, gem: Gem) -> u32 {
        self.0[gem as usize]
    }

    pub fn worth(self) -> u32 {
        // Spelt out, because a loop here took nearly half of a search's time.
        let [diamonds, sapphires, rubies] = self.0;
        diamonds * Gem::Diamond.worth() + sapphires * Gem::Sapphire.worth() + rubies * Gem::Ruby.worth()
    }
}

impl Sum for Gems {
    fn sum<I: Iterator<Item = Self>>(hoards: I) -> Self {
        hoards.fold(Self::default(), |sum, gems| Self(Gem::ALL.map(|gem| sum.count(gem) + gems.count(gem))))
    }
}

#[derive(Clone, Debug)]
pub struct Dungeon {
    pub(super) course: Course,
    /// For every location, so that looking one up costs nothing.
    treasure: Vec<Gems>,
    has_treasure: bool,
    pub torch: Option<u32>,
    /// How its passages were carved, if it was generated.
    pub carver: Option<Carver>,
    pieces: Pieces,
    /// In a dungeon with pieces, each location's place in a set of treasure caves, or 0. Otherwise empty.
    hoard_bits: Vec<u32>,
    thief_map: Option<ThiefMap>,
    walks_to_end: OnceLock<Vec<u32>>,
    /// The walks from each location, worked out on first use. Only a dungeon that has had pieces is small enough to keep them.
    walks: Arc<[OnceLock<Vec<u32>>]>,
}

// The other fields follow from these, or make no difference in play.
impl PartialEq for Dungeon {
    fn eq(&self, other: &Self) -> bool {
        self.course == other.course
            && self.treasure == other.treasure
            && self.torch == other.torch
            && self.pieces == other.pieces
    }
}

impl Dungeon {
    /// A dungeon with no treasure, no torch and no pieces.
    pub fn new(course: Course) -> Self {
        Self {
            treasure: vec![Gems::default(); course.grid().area()],
            has_treasure: false,
            course,
            torch: None,
            carver: None,
            pieces: Pieces::default(),
            hoard_bits: Vec::new(),
            thief_map: None,
            walks_to_end: OnceLock::new(),
            walks: Arc::default(),
        }
    }

    /// All its treasure must be buried first, and it must be within the limits for a dungeon with pieces.
    pub fn with_pieces(mut self, mut pieces: Pieces) -> Self {
        if pieces == Pieces::default() {
            return Self { pieces, hoard_bits: Vec::new(), thief_map: None, ..self };
        }
        // The order in which a file lists them is no part of the level.
        pieces.flasks.sort();
        pieces.bridges.sort_by_key(|bridge| (bridge.from, bridge.way.is_vertical()));
        let hoards: Vec<Cell> = self.hoards().map(|(cave, _)| cave).collect();
        let mut hoard_bits = vec![0; self.treasure.len()];
        for (index, &cave) in hoards.iter().enumerate() {
            hoard_bits[cave] = 1 << index;
        }
        if self.walks.is_empty() {
            self.walks = hoard_bits.iter().map(|_| OnceLock::new()).collect();
        }
        let thief_map = pieces.thief.map(|_| ThiefMap::new(&self.course, &pieces.bridges, &hoards));
        Self { pieces, hoard_bits, thief_map, ..self }
    }

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    pub fn has_pieces(&self) -> bool {
        !self.hoard_bits.is_empty()
    }

    pub(super) fn hoard_bit(&self, location: Cell) -> u32 {
        self.hoard_bits.get(location).copied().unwrap_or(0)
    }

    /// A passage's place in a set of bridges, or 0 if it is not one.
    pub(super) fn bridge_bit(&self, location: Cell, way: Direction) -> u8 {
        if self.pieces.bridges.is_empty() {
            return 0;
        }
        let passage = Bridge::on(&self.course.maze, location, way);
        self.pieces.bridges.iter().position(|&bridge| Some(bridge) == passage).map_or(0, |index| 1 << index)
    }

    pub fn is_bridge(&self, location: Cell, way: Direction) -> bool {
        self.bridge_bit(location, way) != 0
    }

    pub(super) fn thief_step(&self, thief: Cell, hoards_taken: u32) -> Option<(Direction, Cell)> {
        self.thief_map.as_ref()?.next_step(thief, hoards_taken)
    }

    pub(super) fn is_thief_torn(&self, thief: Cell, hoards_taken: u32) -> bool {
        self.thief_map.as_ref().is_some_and(|map| map.is_torn(thief, hoards_taken))
    }

    /// From each location to the nearest End, with every bridge standing.
    pub(super) fn walks_to_end(&self) -> &[u32] {
        self.walks_to_end.get_or_init(|| distances(&self.course.maze, self.course.goals(), |_| false))
    }

    /// To every location, through no End, with every bridge standing.
    pub(super) fn walks_from(&self, location: Cell) -> Cow<'_, [u32]> {
        let measure = || distances(&self.course.maze, &[location], |cell| self.course.is_goal(cell));
        self.walks.get(location).map_or_else(|| measure().into(), |walks| walks.get_or_init(measure).into())
    }

    pub(super) fn has_treasure_behind_an_end(&self) -> bool {
        let walks = self.walks_from(self.course.start);
        self.hoards().any(|(cave, _)| walks[cave] == UNREACHED)
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn bury(&mut self, cave: Cell, gems: Gems) {
        self.treasure[cave] = gems;
        self.has_treasure |= gems.worth() > 0;
    }

    pub fn has_treasure(&self) -> bool {
        self.has_treasure
    }

    pub fn with_torch(&self, torch: Option<u32>) -> Self {
        Self { torch, ..self.clone() }
    }

    pub fn is_tunnel(&self, location: Cell) -> bool {
        self.course.maze.passage_count(location) == 2
    }

    /// What lay at a location when the game began.
    pub fn treasure(&self, location: Cell) -> Gems {
        self.treasure[location]
    }

    pub fn worth(&self, location: Cell) -> u32 {
        self.treasure(location).worth()
    }

    /// The caves that hold treasure, in reading order.
    pub fn hoards(&self) -> impl Iterator<Item = (Cell, Gems)> {
        self.treasure.iter().copied().enumerate().filter(|(_, gems)| *gems != Gems::default())
    }

    pub fn carried(&self, trail: Trail<'_>) -> Gems {
        trail.cells().map(|location| self.treasure(location)).sum()
    }

    /// What the player found on the step that led to a location.
    pub fn just_found(&self, location: Cell, trail: Trail<'_>) -> Gems {
        if trail.is_new(location) { self.treasure(location) } else { Gems::default() }
    }
}
