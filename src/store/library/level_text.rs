//! A level as saves and replays hold it, and as records know it.

use std::hash::Hasher;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::formats::{ReadError, read_level, write_level};
use crate::game::{Move, to_letters};
use crate::modes::{Level, LevelId, Puzzle};

/// A level file. It is stored as a list of lines, so that the grid can be seen in the JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelText(Arc<str>);

impl LevelText {
    /// A level with no name of its own keeps its stand-in, since its file may be gone when this is read.
    pub fn of(level: &Level) -> Self {
        let name = level.name.clone().or_else(|| level.stand_in_name.clone());
        Self(write_level(&Level { name, ..level.clone() }).into())
    }

    /// That of its grid and rules. A level is the same under another name, or with another tip.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let texts = ["\nname: ", "\nauthor: ", "\ntip: "].into_iter().filter_map(|start| self.0.find(start));
        let puzzle = &self.0[..texts.min().unwrap_or(self.0.len())];
        Fingerprint::of_bytes(format!("{}\n", puzzle.trim_end()).as_bytes())
    }

    pub fn read(&self, id: Option<LevelId>) -> Result<Level, ReadError> {
        Ok(Level { id, ..read_level(&self.0)? })
    }
}

impl Serialize for LevelText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.lines())
    }
}

impl<'de> Deserialize<'de> for LevelText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self((Vec::<String>::deserialize(deserializer)?.join("\n") + "\n").into()))
    }
}

/// Names some moves, a file's bytes, or a grid and its rules, whatever the level or its file is called.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fingerprint(String);

impl AsRef<str> for Fingerprint {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl Fingerprint {
    /// Records are filed under this, so what it hashes must never change.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::of_bytes(write_level(&Level::new(puzzle.clone())).as_bytes())
    }

    pub fn of_moves(moves: &[Move]) -> Self {
        Self::of_bytes(to_letters(moves).as_bytes())
    }

    pub(super) fn of_bytes(bytes: &[u8]) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(bytes);
        Self(format!("{:016x}", hasher.finish()))
    }
}
