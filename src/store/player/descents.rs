//! Descents as they are kept: a numbered file for each, of which only the last can be unfinished.
//!
//! Each holds the levels that were entered, since a later release may lay the same mountain out differently.

use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::modes::mountain::{Door, FLOORS, MOST_RELICS, MOST_THREAD, Mountain, Relic};
use crate::modes::{AnyPlaythrough, Level};
use crate::store::disk::files::files_in;
use crate::store::disk::locks::Lock;
use crate::store::disk::stored_files::Disk;
use crate::store::disk::versions::{self, StoredFileError, Versioned};
use crate::store::library::level_text::LevelText;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Doors,
    Floor,
    Relic,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDescent {
    /// That of its file.
    #[serde(skip)]
    pub number: u32,
    #[serde(flatten)]
    pub mountain: Mountain,
    pub started: Timestamp,
    /// The day whose descent it is, if any.
    pub day: Option<Date>,
    /// False for any attempt at a day's descent but the first on that day.
    pub is_scored: bool,
    pub phase: Phase,
    pub thread: u32,
    pub hoard: u32,
    pub relics: Vec<Relic>,
    /// How often the Canary has sung.
    pub songs: u32,
    /// Those that were entered. All but the last are cleared.
    pub floors: Vec<SavedFloor>,
}

impl Versioned for SavedDescent {
    const VERSION: u64 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedFloor {
    #[serde(flatten)]
    pub door: Door,
    pub level: LevelText,
    /// With those that can be redone.
    pub moves: String,
    pub turn: usize,
    pub is_cleared: bool,
    #[serde(flatten)]
    pub help: FloorHelp,
}

/// What the player has had on a floor, and has paid for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloorHelp {
    /// Whether a move was taken back, or a hint given.
    pub is_flawed: bool,
    pub way_back: WayBack,
    /// How many of its three steps the hint in hand has told.
    pub hint_steps: u8,
    pub has_used_lantern: bool,
    pub has_used_spindle: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WayBack {
    #[default]
    Unpaid,
    /// A hint or the Canary has paid for it, and it waits to be taken.
    Paid,
    /// It lasts until the next move.
    Begun,
}

impl SavedFloor {
    /// Its level, and all its moves.
    pub fn replay(&self) -> Result<(Level, AnyPlaythrough), StoredFileError> {
        let level = self.level.read(None).map_err(StoredFileError::damaged)?;
        let playthrough = level.puzzle.start().with_letters(&self.moves).map_err(StoredFileError::damaged)?;
        if self.turn > playthrough.turns() || level.mode() != self.door.mode {
            return Err(StoredFileError::damaged("a floor does not agree with its level"));
        }
        Ok((level, playthrough))
    }
}

impl SavedDescent {
    fn parse(text: &str) -> Result<Self, StoredFileError> {
        let descent: Self = versions::parse(text)?;
        if !descent.is_possible() {
            return Err(StoredFileError::damaged("no descent can stand as this one does"));
        }
        descent.floors.last().map(SavedFloor::replay).transpose()?;
        Ok(descent)
    }

    fn is_possible(&self) -> bool {
        let (entered, cleared) = (self.floors.len(), self.floors_cleared());
        let fits_its_phase = match self.phase {
            Phase::Doors => cleared == entered && cleared < FLOORS,
            Phase::Floor => entered > 0 && cleared < FLOORS,
            Phase::Relic => cleared == entered && (1..FLOORS).contains(&cleared),
            Phase::Over => true,
        };
        let is_in_order = (1..).zip(&self.floors).all(|(number, floor)| floor.door.floor == number);
        let is_in_bounds = entered <= FLOORS.min(cleared + 1) && self.relics.len() <= MOST_RELICS;
        fits_its_phase && is_in_order && is_in_bounds && self.thread <= MOST_THREAD
    }

    pub fn floors_cleared(&self) -> usize {
        self.floors.iter().take_while(|floor| floor.is_cleared).count()
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    pub fn is_finished(&self) -> bool {
        self.floors_cleared() == FLOORS
    }

    /// The one that the player is on, or at the doors of, or fell on.
    pub fn floor(&self) -> usize {
        match self.phase {
            Phase::Floor | Phase::Relic => self.floors.len(),
            Phase::Doors | Phase::Over => FLOORS.min(self.floors_cleared() + 1),
        }
    }
}

/// While one copy of the game holds this, no other can play a descent. Two could try a floor in two ways.
pub struct DescentLock {
    _lock: Lock,
}

pub(crate) struct DescentFolder {
    folder: PathBuf,
    /// By number. One that fails to be written is tried again.
    unwritten: BTreeMap<u32, SavedDescent>,
}

impl DescentFolder {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, unwritten: BTreeMap::new() }
    }

    /// With the number for a new descent. `None` if another copy has the lock.
    pub fn lock(&self) -> Option<(DescentLock, u32)> {
        let lock = DescentLock { _lock: Lock::exclusive(&self.folder.join("descent"))? };
        Some((lock, self.numbers().first().map_or(1, |last| last.saturating_add(1))))
    }

    /// The latest first. Each is read only when it is wanted.
    pub fn read<'a>(&'a self, disk: &'a mut Disk) -> impl Iterator<Item = SavedDescent> {
        self.numbers().into_iter().filter_map(|number| {
            let on_disk = || disk.load(&self.path_of(number), SavedDescent::parse);
            Some(SavedDescent { number, ..self.unwritten.get(&number).cloned().or_else(on_disk)? })
        })
    }

    pub fn queue(&mut self, descent: SavedDescent) {
        self.unwritten.insert(descent.number, descent);
    }

    /// Returns false if something is left to try again.
    pub fn write_queued(&mut self, disk: &mut Disk) -> bool {
        for (number, descent) in std::mem::take(&mut self.unwritten) {
            if !disk.write(&self.path_of(number), &versions::write(&descent)) {
                self.queue(descent);
            }
        }
        self.unwritten.is_empty()
    }

    /// The highest first.
    fn numbers(&self) -> Vec<u32> {
        let number_of = |path: PathBuf| path.file_stem()?.to_str()?.parse().ok();
        let on_disk = files_in(&self.folder, "json").into_iter().filter_map(number_of);
        let mut numbers: Vec<u32> = on_disk.chain(self.unwritten.keys().copied()).collect();
        numbers.sort_unstable_by(|one, other| other.cmp(one));
        numbers.dedup();
        numbers
    }

    fn path_of(&self, number: u32) -> PathBuf {
        self.folder.join(format!("{number}.json"))
    }
}
