//! What a dungeon is made of.

use std::iter::Sum;

use crate::game::Trail;
use crate::maze::{Cell, Course};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gems(pub [u32; 3]);

impl Gems {
    pub fn count(self, gem: Gem) -> u32 {
        self.0[gem as usize]
    }

    pub fn worth(self) -> u32 {
        Gem::ALL.into_iter().map(|gem| self.count(gem) * gem.worth()).sum()
    }
}

impl Sum for Gems {
    fn sum<I: Iterator<Item = Self>>(hoards: I) -> Self {
        hoards.fold(Self::default(), |sum, gems| Self(Gem::ALL.map(|gem| sum.count(gem) + gems.count(gem))))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dungeon {
    pub(super) course: Course,
    /// For every location, so that looking one up costs nothing.
    treasure: Vec<Gems>,
    has_treasure: bool,
    pub torch: Option<u32>,
}

impl Dungeon {
    /// A dungeon with no treasure and no torch.
    pub fn new(course: Course) -> Self {
        Self {
            treasure: vec![Gems::default(); course.grid().area()],
            has_treasure: false,
            course,
            torch: None,
        }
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
