//! The folder of saves, which other copies of the program may be writing to as well.
//!
//! A change is added to a game's file only if that file still ends in the state that the change follows.
//! Otherwise the game gets a new file, so each copy keeps its own moves.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::saved_game::{Revision, SaveChange, SavedGame, SavedGames};
use super::{journal, version_1};
use crate::modes::Mode;
use crate::store::disk::files::files_in;
use crate::store::disk::locks::Lock;
use crate::store::disk::stored_files::Disk;

const EXTENSION: &str = "jsonl";

pub struct SaveFolder {
    path: PathBuf,
    /// Each file as it was last read or written here.
    files: BTreeMap<PathBuf, SaveFile>,
    /// At most one for each game. One that fails stays, to be tried again.
    unwritten: Vec<SaveChange>,
}

struct SaveFile {
    game: SavedGame,
    /// A save only grows, so a file of the same length has not changed.
    length: u64,
}

impl SaveFile {
    fn is_still_at(&self, path: &Path) -> bool {
        path.metadata().is_ok_and(|found| found.len() == self.length)
    }
}

impl SaveFolder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, files: BTreeMap::new(), unwritten: Vec::new() }
    }

    /// As they are on disk now, with any changes that could not be written.
    pub fn games(&mut self, disk: &mut Disk) -> SavedGames {
        if self.path.is_dir() {
            let _lock = self.lock();
            self.read_changed_files(disk);
        }
        let mut games = self.games_in_files();
        for change in &self.unwritten {
            games.apply(change.clone());
        }
        games
    }

    /// A held key saves faster than a disk can write, so a change joins the one that it follows.
    pub fn queue(&mut self, change: SaveChange) {
        let is_followed =
            |earlier: &&mut SaveChange| change.replaces.is_some() && earlier.revision() == change.replaces;
        match self.unwritten.iter_mut().find(is_followed) {
            Some(earlier) => earlier.game = change.game,
            None => self.unwritten.push(change),
        }
    }

    pub fn write_queued(&mut self, disk: &mut Disk) {
        if self.unwritten.is_empty() {
            return;
        }
        let _lock = self.lock();
        let mut changes = std::mem::take(&mut self.unwritten);
        let latest = changes.last().and_then(SaveChange::revision);
        changes.retain(|change| !self.write(change, disk));
        if changes.is_empty() {
            self.remove_old_games(latest, disk);
        }
        self.unwritten = changes;
    }

    /// A file of version 1 is removed only once each of its games has a file of its own.
    pub fn migrate(&mut self, disk: &mut Disk) {
        for mode in Mode::ALL {
            let old_file = self.path.join(format!("{}.json", mode.name()));
            let Some(games) = disk.load(&old_file, |text| version_1::parse(text, mode)) else { continue };
            for game in games {
                if !self.path_for(&game).exists() {
                    self.queue(SaveChange { replaces: None, game: Some(game) });
                }
            }
            self.write_queued(disk);
            if self.unwritten.is_empty() {
                disk.remove(&old_file);
            }
        }
    }

    fn lock(&self) -> Option<Lock> {
        Lock::exclusive(&self.path.join("saves"))
    }

    fn games_in_files(&self) -> SavedGames {
        SavedGames::new(self.files.values().map(|file| file.game.clone()).collect())
    }

    fn read_changed_files(&mut self, disk: &mut Disk) {
        self.files.retain(|path, file| file.is_still_at(path));
        for path in files_in(&self.path) {
            if path.extension().is_some_and(|extension| extension == EXTENSION)
                && !self.files.contains_key(&path)
            {
                self.read_file(path, disk);
            }
        }
    }

    fn read_file(&mut self, path: PathBuf, disk: &mut Disk) {
        let parse = |text: &str| Ok((journal::parse(text)?, text.len()));
        let Some((journal, length)) = disk.load(&path, parse) else { return };
        let mut file = SaveFile { game: journal.game, length: length as u64 };
        if journal.is_cut_off {
            disk.tell(format!("{} was cut off. Its game is kept as far as the cut.", path.display()));
            let mended = journal::write(&file.game);
            // Nothing may be added after half a line, and a file of the wrong length is never added to.
            file.length = if disk.write(&path, &mended) { mended.len() as u64 } else { 0 };
        }
        self.files.insert(path, file);
    }

    /// Returns false if it is worth trying again.
    fn write(&mut self, change: &SaveChange, disk: &mut Disk) -> bool {
        let path = change.replaces.and_then(|revision| self.file_that_ends_in(revision));
        match (path, &change.game) {
            (Some(path), Some(game)) => self.append(&path, game, disk),
            (None, Some(game)) => self.create(game, disk),
            (Some(path), None) => self.remove(&path, disk),
            (None, None) => true,
        }
    }

    fn file_that_ends_in(&self, revision: Revision) -> Option<PathBuf> {
        let (path, file) = self.files.iter().find(|(_, file)| file.game.progress.revision == revision)?;
        file.is_still_at(path).then(|| path.clone())
    }

    fn append(&mut self, path: &Path, game: &SavedGame, disk: &mut Disk) -> bool {
        let Some(file) = self.files.get_mut(path) else { return false };
        let line = journal::write_change(&file.game.progress, &game.progress);
        let is_written = disk.append(path, &line);
        if is_written {
            *file = SaveFile { game: game.clone(), length: file.length + line.len() as u64 };
        }
        is_written
    }

    fn create(&mut self, game: &SavedGame, disk: &mut Disk) -> bool {
        let path = self.path_for(game);
        let text = journal::write(game);
        let is_written = disk.write(&path, &text);
        if is_written {
            self.files.insert(path, SaveFile { game: game.clone(), length: text.len() as u64 });
        }
        is_written
    }

    fn remove(&mut self, path: &Path, disk: &mut Disk) -> bool {
        let is_removed = disk.remove(path);
        if is_removed {
            self.files.remove(path);
        }
        is_removed
    }

    fn remove_old_games(&mut self, latest: Option<Revision>, disk: &mut Disk) {
        self.read_changed_files(disk);
        let games = self.games_in_files();
        let is_kept =
            |game: &SavedGame| Some(game.progress.revision) == latest || games.is_worth_keeping(game);
        self.files.retain(|path, file| is_kept(&file.game) || !disk.remove(path));
    }

    fn path_for(&self, game: &SavedGame) -> PathBuf {
        let mode = game.header.mode.name();
        let started = game.header.started.strftime("%Y%m%d-%H%M%S");
        self.path.join(format!("{mode}-{started}-{}.{EXTENSION}", game.progress.revision))
    }
}
