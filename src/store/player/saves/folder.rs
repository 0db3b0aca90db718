//! The folder of saves, which other copies of the program may be writing to as well.
//!
//! A change is added to a game's file only if that file still ends in the state that the change follows.
//! Otherwise the game gets a new file, so each copy keeps its own moves.
//!
//! There may be thousands of saves, so a file is read whole only when it is wanted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::saved_game::{Revision, SaveChange, SavedGame, SavedGames};
use super::{journal, version_1};
use crate::modes::Mode;
use crate::store::disk::files::files_in;
use crate::store::disk::locks::Lock;
use crate::store::disk::stored_files::Disk;
use crate::store::library::level_text::{Fingerprint, LevelText};

const EXTENSION: &str = "jsonl";
/// How many of each game's saves are read for the menus.
const LATEST: usize = 8;

pub(crate) struct SaveFolder {
    path: PathBuf,
    /// Each file that has been read or written here, as it was then.
    files: BTreeMap<PathBuf, SaveFile>,
    /// The level of each file, which never changes.
    levels: HashMap<PathBuf, Fingerprint>,
    /// At most one state of each game, with the state on disk that it follows.
    unwritten: Vec<(Option<Revision>, SavedGame)>,
    /// The last state of each game whose save is to be removed.
    finished: Vec<Revision>,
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

/// Reading. Each list has the changes that are not written yet.
impl SaveFolder {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            files: BTreeMap::new(),
            levels: HashMap::new(),
            unwritten: Vec::new(),
            finished: Vec::new(),
        }
    }

    /// Those of each game whose files were changed last.
    pub fn latest(&mut self, disk: &mut Disk) -> SavedGames {
        let mut paths = files_in(&self.path, EXTENSION);
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|found| found.modified()).ok()));
        let mut taken: BTreeMap<Option<Mode>, usize> = BTreeMap::new();
        paths.retain(|path| {
            let of_its_game = taken.entry(mode_in_name(path)).or_default();
            *of_its_game += 1;
            *of_its_game <= LATEST
        });
        self.games_in(paths, disk)
    }

    pub fn of_level(&mut self, level: &LevelText, disk: &mut Disk) -> SavedGames {
        let wanted = level.fingerprint();
        let mut paths = files_in(&self.path, EXTENSION);
        // A file whose level cannot be told is read whole, so that any damage is reported.
        paths.retain(|path| self.level_in(path).is_none_or(|found| *found == wanted));
        self.games_in(paths, disk).only(|game| game.header.level.fingerprint() == wanted)
    }

    pub fn all(&mut self, disk: &mut Disk) -> SavedGames {
        self.games_in(files_in(&self.path, EXTENSION), disk)
    }

    fn level_in(&mut self, path: &Path) -> Option<&Fingerprint> {
        if !self.levels.contains_key(path) {
            self.levels.insert(path.to_owned(), journal::read_header(path)?.level.fingerprint());
        }
        self.levels.get(path)
    }

    fn games_in(&mut self, paths: Vec<PathBuf>, disk: &mut Disk) -> SavedGames {
        let on_disk = paths.iter().filter_map(|path| self.game_in(path, disk));
        let mut games = SavedGames::new(on_disk.collect());
        for (replaces, game) in &self.unwritten {
            games.apply(&SaveChange::Keep { replaces: *replaces, game: Box::new(game.clone()) });
        }
        games.only(|game| !self.finished.contains(&game.progress.revision))
    }

    fn game_in(&mut self, path: &Path, disk: &mut Disk) -> Option<SavedGame> {
        if !self.files.get(path).is_some_and(|file| file.is_still_at(path)) {
            let file = self.read_file(path, disk)?;
            self.files.insert(path.to_owned(), file);
        }
        Some(self.files[path].game.clone())
    }

    fn read_file(&self, path: &Path, disk: &mut Disk) -> Option<SaveFile> {
        let mut journal = disk.load(path, journal::parse)?;
        if !journal.is_cut_off {
            return Some(SaveFile { game: journal.game, length: journal.length });
        }
        // Another copy may be adding that line just now, and it holds the lock while it does.
        let lock = self.lock(disk);
        journal = disk.load(path, journal::parse)?;
        if journal.is_cut_off {
            let mended = journal::write(&journal.game);
            let is_mended = lock.is_some() && disk.write(path, &mended);
            disk.tell(format!("{} was cut off. Its game is kept as far as the cut.", path.display()));
            // Nothing may be added after half a line, and a file of the wrong length is never added to.
            journal.length = if is_mended { mended.len() as u64 } else { 0 };
        }
        Some(SaveFile { game: journal.game, length: journal.length })
    }
}

/// Writing. What fails stays queued, and a function then returns false.
impl SaveFolder {
    pub fn queue(&mut self, change: SaveChange) {
        match change {
            SaveChange::Keep { replaces, game } => {
                // A held key saves faster than a disk can write, so a change joins the one that it follows.
                let on_disk = replaces.and_then(|revision| self.drop_unwritten(revision));
                self.unwritten.push((on_disk, *game));
            }
            SaveChange::Remove(revision) => self.finished.push(revision),
        }
    }

    /// Forgets a state if it is still to be written. Returns the state that the disk has of its game.
    fn drop_unwritten(&mut self, revision: Revision) -> Option<Revision> {
        match self.unwritten.iter().position(|(_, game)| game.progress.revision == revision) {
            Some(place) => self.unwritten.remove(place).0,
            None => Some(revision),
        }
    }

    pub fn write_queued(&mut self, disk: &mut Disk) -> bool {
        let Some(latest) = self.unwritten.last().map(|(_, game)| game.progress.revision) else { return true };
        let Some(_lock) = self.lock(disk) else { return false };
        let mut unwritten = std::mem::take(&mut self.unwritten);
        unwritten.retain(|(replaces, game)| !self.write(*replaces, game, disk));
        self.unwritten = unwritten;
        if self.unwritten.is_empty() {
            self.remove_levels_only_looked_at(latest, disk);
        }
        self.unwritten.is_empty()
    }

    pub fn remove_finished(&mut self, disk: &mut Disk) -> bool {
        if self.finished.is_empty() {
            return true;
        }
        let Some(_lock) = self.lock(disk) else { return false };
        for revision in std::mem::take(&mut self.finished) {
            let Some(on_disk) = self.drop_unwritten(revision) else { continue };
            let Some(path) = self.file_that_ends_in(on_disk) else { continue };
            if disk.remove(&path) {
                self.files.remove(&path);
            } else {
                self.finished.push(on_disk);
            }
        }
        self.finished.is_empty()
    }

    /// A file of version 1 is removed only once each of its games has a file of its own.
    pub fn migrate(&mut self, disk: &mut Disk) {
        for mode in Mode::ALL {
            let old_file = self.path.join(format!("{}.json", mode.name()));
            let Some(games) = disk.load(&old_file, |text| version_1::parse(text, mode)) else { continue };
            for game in games {
                if !self.path_for(&game).exists() {
                    self.unwritten.push((None, game));
                }
            }
            if self.write_queued(disk) {
                disk.remove(&old_file);
            }
        }
    }

    fn lock(&self, disk: &mut Disk) -> Option<Lock> {
        disk.lock(&self.path.join("saves"))
    }

    fn write(&mut self, replaces: Option<Revision>, game: &SavedGame, disk: &mut Disk) -> bool {
        let (path, length) = match replaces.and_then(|revision| self.file_that_ends_in(revision)) {
            Some(path) => {
                let file = &self.files[&path];
                let line = journal::write_change(&file.game.progress, &game.progress);
                let length = disk.append(&path, &line).then_some(file.length + line.len() as u64);
                (path, length)
            }
            None => {
                let path = self.path_for(game);
                let text = journal::write(game);
                let length = disk.write(&path, &text).then_some(text.len() as u64);
                (path, length)
            }
        };
        let Some(length) = length else { return false };
        self.files.insert(path, SaveFile { game: game.clone(), length });
        true
    }

    fn file_that_ends_in(&self, revision: Revision) -> Option<PathBuf> {
        let (path, file) = self.files.iter().find(|(_, file)| file.game.progress.revision == revision)?;
        file.is_still_at(path).then(|| path.clone())
    }

    /// A file that has grown is left, since another copy has played on in it.
    fn remove_levels_only_looked_at(&mut self, latest: Revision, disk: &mut Disk) {
        self.files.retain(|path, file| {
            let is_needless = !file.game.has_moves() && file.game.progress.revision != latest;
            !(is_needless && file.is_still_at(path) && disk.remove(path))
        });
    }

    fn path_for(&self, game: &SavedGame) -> PathBuf {
        let mode = game.header.mode.name();
        let started = game.header.started.strftime("%Y%m%d-%H%M%S");
        self.path.join(format!("{mode}-{started}-{}.{EXTENSION}", game.progress.revision))
    }
}

fn mode_in_name(path: &Path) -> Option<Mode> {
    Mode::named(path.file_name()?.to_str()?.split('-').next()?)
}
