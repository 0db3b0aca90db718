//! Saves of format version 1: a file for each mode, with its latest game and the one before.

use std::hash::Hasher;

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::saved_game::{Progress, Revision, SaveHeader, SavedGame, SavedRun};
use crate::modes::{LevelId, Mode};
use crate::store::disk::versions::{self, StoredFileError, Versioned};
use crate::store::library::level_text::LevelText;

#[derive(Deserialize)]
struct Slots {
    // Named as required, or else any JSON object with a version would pass for an empty save.
    #[serde(deserialize_with = "Option::deserialize")]
    current: Option<Slot>,
    previous: Option<Slot>,
}

impl Versioned for Slots {
    const VERSION: u64 = 1;
}

#[derive(Deserialize)]
struct Slot {
    game: String,
    title: String,
    started: Timestamp,
    saved: Timestamp,
    id: Option<LevelId>,
    level: LevelText,
    runs: Vec<SavedRun>,
    run: usize,
    turn: usize,
}

pub(super) fn parse(text: &str, mode: Mode) -> Result<Vec<SavedGame>, StoredFileError> {
    let Slots { current, mut previous } = versions::parse(text)?;
    // Games are now ordered by their times alone, and a clock may have been put back between these two.
    if let (Some(current), Some(previous)) = (&current, &mut previous) {
        let just_before =
            current.saved.checked_sub(SignedDuration::from_nanos(1)).map_err(StoredFileError::damaged)?;
        previous.saved = previous.saved.min(just_before);
    }
    current.into_iter().chain(previous).map(|slot| convert(slot, mode)).collect()
}

fn convert(slot: Slot, mode: Mode) -> Result<SavedGame, StoredFileError> {
    let Slot { game: name, title, started, saved, id, level, runs, run, turn } = slot;
    // The same slot always gets the same revision, so a migration that is done twice makes one file.
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(format!("{name} {saved}").as_bytes());
    let revision = Revision(hasher.finish() as u32);
    let header = SaveHeader {
        name,
        mode,
        title,
        started,
        id,
        recipe: None,
        file: None,
        daily: None,
        ladder: false,
        level,
    };
    SavedGame::checked(header, Progress { revision, saved, runs, run, turn, verdict: None })
}
