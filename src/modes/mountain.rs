//! The mountain of the Descent: its numbers, and the doors, relics and levels that a tier and a seed lay out.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::any::level::Level;
use super::common::mode::Mode;
use super::common::piece::Piece;
use super::dragon::pieces::{CRACK, PLATE, RIVAL};
use crate::game::{Cancel, Cores, Rung};
use crate::maze::Dice;

// Every number of the Descent. `examples/simulate_descents.rs` shows what a change to one does.
pub const FLOORS: usize = 12;
const FLOORS_TO_A_GUARDIAN: usize = 4;
const RUNGS_A_TIER: usize = 3;
const RUNGS_FOR_A_STEEP_DOOR: i32 = 3;
const RUNGS_FOR_A_GUARDIAN: i32 = 4;
/// A wrong step in a dragon maze is far less often fatal.
const RUNGS_FOR_A_LAIR: i32 = 2;
pub const FIRST_THREAD: u32 = 5;
pub const MOST_THREAD: u32 = 7;
pub const MOST_THREAD_WITH_THE_CROWN: u32 = 4;
const THREAD_FOR_A_DOOR: u32 = 1;
const THREAD_FOR_A_GUARDIAN: u32 = 2;
const HOARD_A_RUNG: u32 = 10;
pub const HOARD_FOR_SPARE_THREAD: u32 = 20;
pub const MOST_RELICS: usize = 4;
pub const SONGS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Tier(usize);

#[derive(Debug, thiserror::Error)]
#[error("a tier is a whole number from 1 to {}", Tier::ALL.len())]
pub struct NoSuchTier;

impl Tier {
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];
    pub const FIRST: Self = Self(1);
    pub const DAILY: Self = Self(2);

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }
}

impl TryFrom<usize> for Tier {
    type Error = NoSuchTier;

    fn try_from(number: usize) -> Result<Self, NoSuchTier> {
        Self::ALL.into_iter().find(|tier| tier.0 == number).ok_or(NoSuchTier)
    }
}

impl FromStr for Tier {
    type Err = NoSuchTier;

    fn from_str(text: &str) -> Result<Self, NoSuchTier> {
        text.parse::<usize>().or(Err(NoSuchTier))?.try_into()
    }
}

impl From<Tier> for usize {
    fn from(tier: Tier) -> Self {
        tier.0
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Relic {
    Canary,
    Lantern,
    Spindle,
    Spyglass,
    Fleece,
    Crown,
}

impl Relic {
    pub const ALL: [Self; 6] =
        [Self::Canary, Self::Lantern, Self::Spindle, Self::Spyglass, Self::Fleece, Self::Crown];

    pub fn name(self) -> &'static str {
        ["Canary", "Lantern", "Spindle", "Spyglass", "Fleece", "Crown"][self as usize]
    }

    pub fn gist(self) -> &'static str {
        match self {
            Self::Canary => "warns of bad moves",
            Self::Lantern => "free ideas",
            Self::Spindle => "a free undo a floor",
            Self::Spyglass => "sees behind doors",
            Self::Fleece => "thread if flawless",
            Self::Crown => "more hoard, less thread",
        }
    }

    pub fn rule(self) -> String {
        match self {
            Self::Canary => {
                format!("It sings at the move that spoils a floor, {SONGS} times. The way back is then free.")
            }
            Self::Lantern => {
                "The idea of each floor is free. Like any hint, it stops the floor being flawless.".to_owned()
            }
            Self::Spindle => "Once a floor, taking back a single move is free.".to_owned(),
            Self::Spyglass => "You see the boards behind the doors before you choose.".to_owned(),
            Self::Fleece => "A flawless floor behind a steep door also gives 1 thread.".to_owned(),
            Self::Crown => {
                format!(
                    "Floors add half as much again to the hoard, but you can hold only {MOST_THREAD_WITH_THE_CROWN} thread."
                )
            }
        }
    }
}

/// A named dragon. Its maze always turns on one piece.
pub struct Guardian {
    pub name: &'static str,
    /// What is told of it at its door.
    pub legend: &'static str,
    piece: &'static Piece,
}

const GUARDIANS: [Guardian; FLOORS / FLOORS_TO_A_GUARDIAN] = [
    Guardian {
        name: "Latchmaw",
        legend: "Latchmaw keeps the gates, and never looks where he treads.",
        piece: &PLATE,
    },
    Guardian {
        name: "Rubblejaw",
        legend: "In Rubblejaw's lair, dragons go through walls rather than round them.",
        piece: &CRACK,
    },
    Guardian {
        name: "Embermother",
        legend: "Embermother guards the Heart, and cannot abide her own brood.",
        piece: &RIVAL,
    },
];

impl Guardian {
    /// Floors are numbered from 1, here and below.
    pub fn of_floor(floor: usize) -> Option<&'static Self> {
        let place = (floor / FLOORS_TO_A_GUARDIAN).checked_sub(1)?;
        GUARDIANS.get(place).filter(|_| floor.is_multiple_of(FLOORS_TO_A_GUARDIAN))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DoorKind {
    Gentle,
    Steep,
    Guardian,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    pub floor: usize,
    pub kind: DoorKind,
    pub mode: Mode,
    pub rung: Rung,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Thread(u32),
    OneOf([Relic; 2]),
}

impl Door {
    /// Before any relic or flawless play adds to it.
    pub fn worth(self) -> u32 {
        HOARD_A_RUNG * self.rung.number()
    }

    pub fn guardian(self) -> Option<&'static Guardian> {
        Guardian::of_floor(self.floor)
    }
}

/// The same on every platform, within a release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mountain {
    pub tier: Tier,
    pub seed: u64,
}

/// Each thing on a floor has dice of its own, so that nothing depends on what was chosen or made before it.
#[derive(Clone, Copy)]
enum Roll {
    Games,
    Relics,
    Level(DoorKind),
}

impl Mountain {
    fn dice(self, floor: usize, roll: Roll) -> Dice {
        let purpose = match roll {
            Roll::Games => 0,
            Roll::Relics => 1,
            Roll::Level(kind) => 2 + kind as usize,
        };
        let place = u64::from_le_bytes([self.tier.0, floor, purpose, 0, 0, 0, 0, 0].map(|part| part as u8));
        Dice::new(Dice::new(self.seed).word() ^ place)
    }

    /// The gentle one first.
    pub fn doors(self, floor: usize) -> Vec<Door> {
        let base = (2 * floor).div_ceil(3) + RUNGS_A_TIER * (self.tier.0 - 1);
        let rung = |above_base: i32| Rung::LOWEST.moved_by(base as i32 - 1 + above_base);
        if Guardian::of_floor(floor).is_some() {
            return vec![Door {
                floor,
                kind: DoorKind::Guardian,
                mode: Mode::Dragon,
                rung: rung(RUNGS_FOR_A_GUARDIAN),
            }];
        }
        // Between two guardians, each kind of door leads to each game once.
        let mut modes = Mode::ALL;
        self.dice(floor.next_multiple_of(FLOORS_TO_A_GUARDIAN), Roll::Games).shuffle(&mut modes);
        modes.rotate_left(floor % FLOORS_TO_A_GUARDIAN);
        let door = |kind, mode, steepness| {
            let for_a_lair = if mode == Mode::Dragon { RUNGS_FOR_A_LAIR } else { 0 };
            Door { floor, kind, mode, rung: rung(steepness + for_a_lair) }
        };
        vec![door(DoorKind::Gentle, modes[0], 0), door(DoorKind::Steep, modes[1], RUNGS_FOR_A_STEEP_DOOR)]
    }

    pub fn prize(self, door: Door, held: &[Relic]) -> Prize {
        let mut relics = Relic::ALL.to_vec();
        self.dice(door.floor, Roll::Relics).shuffle(&mut relics);
        relics.retain(|relic| !held.contains(relic));
        match door.kind {
            DoorKind::Steep if held.len() < MOST_RELICS => Prize::OneOf([relics[0], relics[1]]),
            DoorKind::Steep | DoorKind::Gentle => Prize::Thread(THREAD_FOR_A_DOOR),
            DoorKind::Guardian => Prize::Thread(THREAD_FOR_A_GUARDIAN),
        }
    }

    /// `None` only if cancelled.
    pub fn level_behind(self, door: Door, cores: Cores, cancel: &Cancel) -> Option<Level> {
        let mut dice = self.dice(door.floor, Roll::Level(door.kind));
        loop {
            let puzzle = door.mode.climb_to(door.rung, dice.word(), cores, cancel)?;
            if door.guardian().is_none_or(|guardian| puzzle.pieces().contains(&guardian.piece)) {
                return Some(Level::new(puzzle).called(format!("Descent, floor {}", door.floor)));
            }
        }
    }
}
