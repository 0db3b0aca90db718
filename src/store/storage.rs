//! The store. A change is queued at once, and written by whichever thread can afford to wait for the disk.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::disk::files::{behind_links, files_in, remove_abandoned_drafts};
use super::disk::folders::Folders;
use super::disk::shared_file::SharedFile;
use super::disk::stored_files::{Disk, Notice};
use super::disk::versions;
use super::library::level_text::LevelText;
use super::player::bookmarks::{Bookmark, Bookmarks};
use super::player::descents::{DescentFolder, DescentLock, SavedDescent};
use super::player::drawings::{Drawing, DrawingChange, DrawingFolder};
use super::player::keys_file::KeysFile;
use super::player::records::{FinishedRun, Records, RecordsChange, ReplaySummary};
use super::player::saves::{SaveChange, SaveFolder, SavedGames};
use super::player::settings::{Settings, SettingsChange, SettingsFile};
use super::player::stock::{Stock, StockChange};
use crate::formats::printable;

/// More mistakes than this in the settings would fill the screen.
const MOST_MISTAKES_TOLD: usize = 10;
/// Each try waits a moment for a lock, so together they outlast another copy's slow write.
const TRIES_ON_THE_WAY_OUT: usize = 8;

pub enum Change {
    Save(SaveChange),
    Records(RecordsChange),
    Stock(StockChange),
    Bookmark(Bookmark),
    Settings(SettingsChange),
    Drawing(DrawingChange),
    Descent(Box<SavedDescent>),
}

/// All that is kept of the player, as it is read when the game starts.
#[derive(Clone, Debug)]
pub struct Profile {
    pub folders: Folders,
    pub settings: Settings,
    pub keys: KeysFile,
    pub bookmarks: Bookmarks,
    pub records: Records,
    /// Only the latest of each game.
    pub saves: SavedGames,
    /// The latest first.
    pub drawings: Vec<Drawing>,
    /// Only the latest.
    pub descent: Option<SavedDescent>,
}

/// Its clones are the same store. A read sees every change that was queued before it, written or not.
#[derive(Clone)]
pub struct Store(Arc<Shared>);

/// Only `files` is held while the disk works, so queueing a change or taking a notice never waits.
struct Shared {
    folders: Folders,
    queue: Mutex<Vec<Change>>,
    notices: Mutex<Receiver<Notice>>,
    is_behind: AtomicBool,
    files: Mutex<Files>,
}

struct Files {
    disk: Disk,
    saves: SaveFolder,
    unwritten_replays: VecDeque<FinishedRun>,
    records: SharedFile<Records>,
    drawings: DrawingFolder,
    descents: DescentFolder,
    stock: SharedFile<Stock>,
    bookmarks: SharedFile<Bookmarks>,
    settings: SharedFile<SettingsFile>,
}

/// These never wait.
impl Store {
    pub fn new(folders: Folders) -> Self {
        let (sender, notices) = mpsc::channel();
        let files = Files {
            disk: Disk::new(sender),
            saves: SaveFolder::new(folders.saves()),
            unwritten_replays: VecDeque::new(),
            records: SharedFile::new(folders.records()),
            drawings: DrawingFolder::new(folders.drawings()),
            descents: DescentFolder::new(folders.descents()),
            stock: SharedFile::new(folders.stock()),
            bookmarks: SharedFile::new(folders.bookmarks()),
            settings: SharedFile::new(folders.settings()),
        };
        Self(Arc::new(Shared {
            folders,
            queue: Mutex::default(),
            notices: notices.into(),
            is_behind: false.into(),
            files: files.into(),
        }))
    }

    pub fn folders(&self) -> &Folders {
        &self.0.folders
    }

    pub fn queue(&self, change: Change) {
        lock(&self.0.queue).push(change);
    }

    /// Whether a change has come since the last try at writing.
    pub fn has_new_changes(&self) -> bool {
        !lock(&self.0.queue).is_empty()
    }

    /// Whether the last try left something unwritten.
    pub fn is_behind(&self) -> bool {
        self.0.is_behind.load(Ordering::Relaxed)
    }

    /// What the player should be told and has not been yet.
    pub fn take_notices(&self) -> Vec<Notice> {
        lock(&self.0.notices).try_iter().collect()
    }
}

/// These may wait for the disk.
impl Store {
    /// Returns false if something is left to try again.
    pub fn write(&self) -> bool {
        self.write_queued(&mut lock(&self.0.files))
    }

    /// The last tries, as the program ends. The error says what is lost, and why.
    pub fn write_on_the_way_out(&self) -> Result<(), String> {
        if (0..TRIES_ON_THE_WAY_OUT).any(|_| self.write()) {
            return Ok(());
        }
        Err(printable(&format!("Not everything was saved. {}.", lock(&self.0.files).disk.last_failure)))
    }

    /// Never fails: what cannot be read is replaced by defaults, with a notice.
    pub fn profile(&self) -> Profile {
        self.remove_abandoned_drafts();
        let folders = self.folders().clone();
        let Files { disk, saves, records, drawings, descents, bookmarks, settings, .. } = &mut *self.files();
        saves.migrate(disk);
        let settings = settings.read(disk);
        for mistake in settings.mistakes.iter().take(MOST_MISTAKES_TOLD) {
            disk.tell(format!("{}, {mistake}. The other settings apply.", folders.settings().display()));
        }
        Profile {
            settings: settings.settings,
            keys: disk.load(&folders.keys(), |text| Ok(KeysFile::parse(text))).unwrap_or_default(),
            bookmarks: bookmarks.read(disk),
            records: records.read(disk),
            saves: saves.latest(disk),
            drawings: drawings.drawings(disk),
            descent: descents.read(disk).next(),
            folders,
        }
    }

    pub fn records(&self) -> Records {
        let Files { disk, records, .. } = &mut *self.files();
        records.read(disk)
    }

    pub fn stock(&self) -> Stock {
        let Files { disk, stock, .. } = &mut *self.files();
        stock.read(disk)
    }

    /// A few of each game, however many there are.
    pub fn latest_saves(&self) -> SavedGames {
        let Files { disk, saves, .. } = &mut *self.files();
        saves.latest(disk)
    }

    pub fn saves_of(&self, level: &LevelText) -> SavedGames {
        let Files { disk, saves, .. } = &mut *self.files();
        saves.of_level(level, disk)
    }

    pub fn all_saves(&self) -> SavedGames {
        let Files { disk, saves, .. } = &mut *self.files();
        saves.all(disk)
    }

    /// The latest first.
    pub fn drawings(&self) -> Vec<Drawing> {
        let Files { disk, drawings, .. } = &mut *self.files();
        drawings.drawings(disk)
    }

    /// The latest first.
    pub fn descents(&self) -> Vec<SavedDescent> {
        let Files { disk, descents, .. } = &mut *self.files();
        descents.read(disk).collect()
    }

    pub fn latest_descent(&self) -> Option<SavedDescent> {
        let Files { disk, descents, .. } = &mut *self.files();
        descents.read(disk).next()
    }

    /// With the number for a new descent. `None` if another copy of the game is playing one.
    pub fn lock_descents(&self) -> Option<(DescentLock, u32)> {
        self.files().descents.lock()
    }

    /// The latest first.
    pub fn replays(&self) -> Vec<(PathBuf, ReplaySummary)> {
        let Files { disk, .. } = &mut *self.files();
        let mut replays: Vec<(PathBuf, ReplaySummary)> = Vec::new();
        for path in files_in(&self.folders().replays(), "json") {
            if let Some(summary) = disk.load(&path, versions::parse) {
                replays.push((path, summary));
            }
        }
        replays.sort_by_key(|(_, summary)| Reverse(summary.played));
        replays
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        let mut files = lock(&self.0.files);
        if self.has_new_changes() {
            self.write_queued(&mut files);
        }
        files
    }

    fn write_queued(&self, files: &mut Files) -> bool {
        let changes = std::mem::take(&mut *lock(&self.0.queue));
        for change in changes {
            files.queue(change);
        }
        let is_written = files.write_queued(self.folders());
        self.0.is_behind.store(!is_written, Ordering::Relaxed);
        is_written
    }

    fn remove_abandoned_drafts(&self) {
        let folders = self.folders();
        for file in [folders.settings(), folders.records()] {
            if let Some(folder) = behind_links(&file).parent() {
                remove_abandoned_drafts(folder);
            }
        }
        for folder in [folders.saves(), folders.replays(), folders.drawings(), folders.descents()] {
            remove_abandoned_drafts(&folder);
        }
    }
}

impl Files {
    fn queue(&mut self, change: Change) {
        if let Change::Records(RecordsChange::Run(run)) = &change {
            self.unwritten_replays.push_back(FinishedRun::clone(run));
        }
        match change {
            Change::Save(change) => self.saves.queue(change),
            Change::Records(change) => self.records.queue(change),
            Change::Stock(change) => self.stock.queue(change),
            Change::Bookmark(bookmark) => self.bookmarks.queue(bookmark),
            Change::Settings(change) => self.settings.queue(change),
            Change::Drawing(change) => self.drawings.queue(change),
            Change::Descent(descent) => self.descents.queue(*descent),
        }
    }

    /// An ending is saved, then recorded, and only then is a won game's save removed. So after a kill at any point,
    /// the save still names its run, and recording that again counts it once.
    fn write_queued(&mut self, folders: &Folders) -> bool {
        let has_saves = self.saves.write_queued(&mut self.disk);
        let has_replays = self.write_replays(folders);
        let has_records = self.records.write_queued(&mut self.disk);
        let has_games = has_saves && has_replays && has_records && self.saves.remove_finished(&mut self.disk);
        let has_the_rest = [
            self.descents.write_queued(&mut self.disk),
            self.drawings.write_queued(&mut self.disk),
            self.stock.write_queued(&mut self.disk),
            self.bookmarks.write_queued(&mut self.disk),
            self.settings.write_queued(&mut self.disk),
        ];
        has_games && !has_the_rest.contains(&false)
    }

    /// In order, and no further than a failure, so that a run's last ending is the one that stays.
    fn write_replays(&mut self, folders: &Folders) -> bool {
        while let Some(run) = self.unwritten_replays.front()
            && self.disk.write(&folders.replay(&run.name), &versions::write(&run.replay))
        {
            self.unwritten_replays.pop_front();
        }
        self.unwritten_replays.is_empty()
    }
}

/// What is queued must still be written after a panic on another thread.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
