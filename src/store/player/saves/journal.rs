//! A save as text: a line for its header, and then a line for each change.
//!
//! So a move costs one short line, however large the level or long the game.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::saved_game::{Progress, Revision, SaveHeader, SavedGame, SavedRun, SavedVerdict};
use crate::store::disk::versions::{self, StoredFileError, Versioned};

impl Versioned for SaveHeader {
    const VERSION: u64 = 3;
}

#[derive(Serialize, Deserialize)]
struct Entry {
    revision: Revision,
    saved: Timestamp,
    run: usize,
    turn: usize,
    /// How many runs there are now.
    runs: usize,
    changed: Vec<ChangedRun>,
    /// Only in the entry that it first came with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    verdict: Option<Arc<SavedVerdict>>,
}

#[derive(Serialize, Deserialize)]
struct ChangedRun {
    index: usize,
    /// How many of its old moves stay. The moves of `rest` follow them.
    kept: usize,
    #[serde(flatten)]
    rest: SavedRun,
}

pub(super) struct Journal {
    pub game: SavedGame,
    /// Whether the last change was only half written, and is left out.
    pub is_cut_off: bool,
    /// Of its text, in bytes.
    pub length: u64,
}

/// Reads no further than the first line.
pub(super) fn read_header(path: &Path) -> Option<SaveHeader> {
    let line = BufReader::new(File::open(path).ok()?).lines().next()?.ok()?;
    serde_json::from_str(&line).ok()
}

pub(super) fn parse(text: &str) -> Result<Journal, StoredFileError> {
    let (header, entries) = versions::parse_first(text)?;
    let mut progress = Progress::default();
    let mut is_cut_off = false;
    for entry in serde_json::Deserializer::from_str(entries).into_iter() {
        match entry {
            Ok(entry) => apply(entry, &mut progress)?,
            Err(error) if error.is_eof() && !progress.runs.is_empty() => is_cut_off = true,
            Err(error) => return Err(StoredFileError::damaged(error)),
        }
    }
    Ok(Journal { game: SavedGame::checked(header, progress)?, is_cut_off, length: text.len() as u64 })
}

fn apply(entry: Entry, progress: &mut Progress) -> Result<(), StoredFileError> {
    let misfit = || StoredFileError::damaged("a change does not follow from those before it");
    let Entry { revision, saved, run, turn, runs: run_count, changed, verdict } = entry;
    let mut runs = std::mem::take(&mut progress.runs);
    if run_count > runs.len() + changed.len() {
        return Err(misfit());
    }
    runs.resize(run_count, SavedRun::default());
    for ChangedRun { index, kept, rest } in changed {
        let run = runs.get_mut(index).filter(|run| run.moves.is_char_boundary(kept)).ok_or_else(misfit)?;
        let mut moves = std::mem::take(&mut run.moves);
        moves.truncate(kept);
        moves.push_str(&rest.moves);
        *run = SavedRun { moves, ..rest };
    }
    let verdict = verdict.or(progress.verdict.take());
    *progress = Progress { revision, saved, runs, run, turn, verdict };
    Ok(())
}

pub(super) fn write(game: &SavedGame) -> String {
    versions::write_first_line(&game.header) + &write_change(&Progress::default(), &game.progress)
}

/// The line that turns one state into the next.
pub(super) fn write_change(old: &Progress, new: &Progress) -> String {
    let mut changed = Vec::new();
    for (index, run) in new.runs.iter().enumerate() {
        let before = old.runs.get(index);
        if before != Some(run) {
            let kept = before.map_or(0, |before| shared_length(&before.moves, &run.moves));
            let rest = SavedRun { moves: run.moves[kept..].to_owned(), ..run.clone() };
            changed.push(ChangedRun { index, kept, rest });
        }
    }
    let Progress { revision, saved, run, turn, .. } = *new;
    let verdict = new.verdict.clone().filter(|_| old.verdict.is_none());
    versions::write_line(&Entry { revision, saved, run, turn, runs: new.runs.len(), changed, verdict })
}

fn shared_length(one: &str, other: &str) -> usize {
    one.bytes().zip(other.bytes()).take_while(|(one, other)| one == other).count()
}
