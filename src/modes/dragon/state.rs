//! How a dragon maze stands between two turns.

use std::hash::{Hash, Hasher};

use super::level::{DragonMaze, MAX_DRAGONS};
use super::tile::Tile;
use crate::game::{GameState, Status};
use crate::maze::Cell;
use crate::modes::outcome::{Outcome, status_of};

/// Small, because a search holds millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) hero: u32,
    pub(super) dragons: [DragonState; MAX_DRAGONS],
    /// Also true in a maze with no key.
    pub is_unlocked: bool,
    pub(super) are_gates_swapped: bool,
    /// A bit for each orb, in reading order.
    pub(super) orbs_taken: u8,
    /// A bit for each cracked wall, in reading order.
    pub(super) walls_smashed: u8,
    pub outcome: Option<Outcome>,
}

impl State {
    pub(super) fn first(maze: &DragonMaze) -> Self {
        let dragon = |index: usize| {
            maze.dragons().get(index).map_or(DragonState::GONE, |it| DragonState::at(it.start))
        };
        Self {
            hero: maze.course().start as u32,
            dragons: std::array::from_fn(dragon),
            is_unlocked: maze.key().is_none(),
            are_gates_swapped: false,
            orbs_taken: 0,
            walls_smashed: 0,
            outcome: None,
        }
    }

    /// Those still in the game, each with its place in [`DragonMaze::dragons`].
    pub fn dragons(self) -> impl Iterator<Item = (usize, DragonState)> {
        self.dragons.into_iter().enumerate().filter(|&(_, dragon)| dragon != DragonState::GONE)
    }

    pub fn dragon_on(self, cell: Cell) -> Option<usize> {
        self.dragons().find(|(_, dragon)| dragon.cell() == cell).map(|(index, _)| index)
    }

    /// A tile with its gate as it is now, and as floor once it is smashed or its key is taken.
    pub fn tile(self, maze: &DragonMaze, cell: Cell) -> Tile {
        match maze.tile(cell) {
            Tile::CrackedWall if self.walls_smashed & maze.cracked_wall_bit(cell) != 0 => Tile::Floor,
            Tile::Key if self.is_unlocked => Tile::Floor,
            Tile::Orb if self.orbs_taken != 0 && self.orbs_taken & maze.orb_bit(cell) != 0 => Tile::Floor,
            tile => tile.with_gates(self.are_gates_swapped),
        }
    }
}

impl GameState for State {
    fn player(self) -> Cell {
        self.hero as Cell
    }

    fn score(self) -> u32 {
        0
    }

    fn status(self) -> Status {
        status_of(self.outcome)
    }

    fn is_fatal(self) -> bool {
        self.outcome == Some(Outcome::Eaten)
    }
}

// Two words are quicker to hash than each field.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let [first, second, third] = self.dragons.map(|dragon| u64::from(dragon.0));
        let pieces =
            [self.is_unlocked.into(), self.are_gates_swapped.into(), self.orbs_taken, self.walls_smashed];
        hasher.write_u64(first << 32 | second << 16 | third);
        hasher.write_u64(u64::from(u32::from_le_bytes(pieces)) << 32 | u64::from(self.hero));
    }
}

/// Why a dragon misses turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stun {
    /// By an orb.
    Frozen,
    /// By smashing a wall.
    Dazed,
}

impl Stun {
    pub fn name(self) -> &'static str {
        match self {
            Self::Frozen => "frozen",
            Self::Dazed => "dazed",
        }
    }
}

/// From the lowest bit up: twelve for its cell, two for its turns to miss, and one for being dazed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DragonState(u16);

impl DragonState {
    pub(super) const GONE: Self = Self(u16::MAX);
    const ONE_TURN: u16 = 1 << 12;
    const DAZED: u16 = 1 << 14;

    pub(super) fn at(cell: Cell) -> Self {
        Self(cell as u16)
    }

    pub fn cell(self) -> Cell {
        Cell::from(self.0 % Self::ONE_TURN)
    }

    pub fn turns_to_miss(self) -> u16 {
        self.0 % Self::DAZED / Self::ONE_TURN
    }

    pub fn stun(self) -> Option<Stun> {
        let stun = if self.0 & Self::DAZED == 0 { Stun::Frozen } else { Stun::Dazed };
        (self.turns_to_miss() > 0).then_some(stun)
    }

    /// An orb makes it miss three turns, the one on which it is taken included. A wall makes it miss two.
    pub(super) fn stunned(self, stun: Stun) -> Self {
        let awake = Self::at(self.cell());
        match stun {
            Stun::Frozen => Self(awake.0 + 3 * Self::ONE_TURN),
            Stun::Dazed => Self(awake.0 + 2 * Self::ONE_TURN + Self::DAZED),
        }
    }

    pub(super) fn after_a_missed_turn(self) -> Self {
        if self.turns_to_miss() > 1 { Self(self.0 - Self::ONE_TURN) } else { Self::at(self.cell()) }
    }
}
