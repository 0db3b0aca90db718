//! The store: it reads the profile and serves each request, on a thread of its own so that no move waits for a disk.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use super::disk::files::{DRAFT_PREFIX, behind_links, files_in, remove_abandoned_drafts};
use super::disk::folders::Folders;
use super::disk::stored_files::Disk;
use super::disk::versions;
use super::library::edited_file::{SaveResult, SaveTarget};
use super::library::level_text::LevelText;
use super::library::shelf::{Shelf, ShelfChange, ShelfError};
use super::player::bookmarks::{Bookmark, Bookmarks};
use super::player::drawings::{Drawing, DrawingFolder};
use super::player::editors::{EditorRequest, OpenEditors};
use super::player::keys_file::KeysFile;
use super::player::records::{Records, RecordsChange, ReplaySummary};
use super::player::records_file::RecordsFile;
use super::player::saves::{SaveChange, SaveFolder, SavedGames};
use super::player::settings::{Settings, SettingsFile};
use super::player::stock::{Stock, StockedLevel};
use crate::game::Rung;
use crate::modes::{Draft, Level, Mode};

/// More mistakes than this in the settings would fill the screen.
const MOST_MISTAKES_TOLD: usize = 10;
/// What the first release called its drafts. So do other programs, so only our own folders are swept of them.
const OLD_DRAFT_PREFIX: &str = ".tmp";

/// Work for the store, which is done in order.
pub enum StoreRequest {
    Save(Box<SaveChange>),
    Records(RecordsChange),
    Stock(StockedLevel),
    Bookmark(Bookmark),
    Settings {
        old: Settings,
        new: Settings,
    },
    /// With the name of the editor that it comes from.
    Editor(String, EditorRequest),
    Ask(Box<dyn FnOnce(&mut Store) + Send>),
}

pub struct Store {
    folders: Folders,
    disk: Disk,
    saves: SaveFolder,
    drawings: DrawingFolder,
    editors: OpenEditors,
    records: RecordsFile,
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        let saves = SaveFolder::new(folders.saves());
        let drawings = DrawingFolder::new(folders.drawings());
        Self {
            folders,
            disk: Disk::default(),
            saves,
            drawings,
            editors: OpenEditors::default(),
            records: RecordsFile::default(),
        }
    }

    /// Never fails: what cannot be read is replaced by defaults, with a notice.
    pub fn profile(&mut self) -> Profile {
        self.remove_abandoned_drafts();
        self.saves.migrate(&mut self.disk);
        Profile {
            folders: self.folders.clone(),
            settings: self.settings(),
            keys: self.disk.load(&self.folders.keys(), |text| Ok(KeysFile::parse(text))).unwrap_or_default(),
            bookmarks: self.disk.load(&self.folders.bookmarks(), versions::parse).unwrap_or_default(),
            records: self.records(),
            saves: self.saved_games(),
            drawings: self.drawings(),
        }
    }

    fn remove_abandoned_drafts(&self) {
        for file in [self.folders.settings(), self.folders.records()] {
            if let Some(folder) = behind_links(&file).parent() {
                remove_abandoned_drafts(folder, DRAFT_PREFIX);
            }
        }
        for folder in [self.folders.saves(), self.folders.replays(), self.folders.drawings()] {
            remove_abandoned_drafts(&folder, DRAFT_PREFIX);
            remove_abandoned_drafts(&folder, OLD_DRAFT_PREFIX);
        }
    }

    fn settings(&mut self) -> Settings {
        let path = self.folders.settings();
        let file = self.disk.load(&path, SettingsFile::parse).unwrap_or_default();
        for mistake in file.mistakes.iter().take(MOST_MISTAKES_TOLD) {
            self.disk.tell(format!("{}, {mistake}. The other settings apply.", path.display()));
        }
        file.settings
    }

    pub fn records(&mut self) -> Records {
        self.records.read(&self.folders, &mut self.disk)
    }

    /// The player's rung, and a level for it: the one that waits, or else one that is taken from the stock.
    pub fn next_on_ladder(&mut self, mode: Mode) -> (Rung, Option<Level>) {
        let records = self.records();
        let ladder = records.ladder(mode);
        let mut text = ladder.waiting_level().cloned();
        if text.is_none() {
            text = self.take_from_stock(mode, ladder.rung());
        }
        let level = text.and_then(|text| text.read(None).ok()).filter(|level| level.mode() == mode);
        (ladder.rung(), level)
    }

    /// The most urgent first.
    pub fn rungs_to_stock(&mut self, mode: Mode) -> Vec<Rung> {
        let stock: Stock = self.disk.load(&self.folders.stock(), versions::parse).unwrap_or_default();
        stock.missing_rungs(mode, self.records().ladder(mode))
    }

    /// A level that stays in the file would be given again and again, so it is then not given at all.
    fn take_from_stock(&mut self, mode: Mode, rung: Rung) -> Option<LevelText> {
        let mut taken = None;
        let is_written =
            self.disk.update_json(&self.folders.stock(), |stock: &mut Stock| taken = stock.take(mode, rung));
        taken.filter(|_| is_written)
    }

    pub fn saved_games(&mut self) -> SavedGames {
        self.saves.games(&mut self.disk)
    }

    /// What the player should be told and has not been yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.disk.take_notices()
    }

    pub fn serve(&mut self, requests: Vec<StoreRequest>) {
        for request in requests {
            match request {
                StoreRequest::Save(change) => self.saves.queue(*change),
                StoreRequest::Records(change) => self.records.queue(change),
                StoreRequest::Stock(level) => self.add_to_stock(level),
                StoreRequest::Bookmark(bookmark) => self.add_bookmark(bookmark),
                StoreRequest::Settings { old, new } => self.change_settings(old, new),
                StoreRequest::Editor(name, request) => self.editors.serve(name, request, &mut self.drawings),
                StoreRequest::Ask(read) => {
                    self.write_queued();
                    read(self);
                }
            }
        }
        self.write_queued();
    }

    /// Saves what an editor shows as a level file. `level` is the draft's.
    pub fn save_level(
        &mut self,
        editor: &str,
        draft: Draft,
        level: &Level,
        target: SaveTarget,
    ) -> SaveResult {
        self.editors.save(editor, draft, level, target, &mut self.drawings)
    }

    /// Returns where the level or pack is now, or where it was if it has been deleted.
    pub fn change_shelf(&mut self, change: ShelfChange) -> Result<PathBuf, ShelfError> {
        let mut shelf = Shelf::new(&self.folders);
        let changed = shelf.change(change);
        self.drawings.follow(&shelf.file_changes, &mut self.disk);
        changed
    }

    pub fn can_undo_a_delete(&self) -> bool {
        Shelf::new(&self.folders).can_undo_a_delete()
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    /// A level that cannot be written is dropped, since another can be made.
    fn add_to_stock(&mut self, level: StockedLevel) {
        self.disk.update_json(&self.folders.stock(), |stock: &mut Stock| stock.add(level));
    }

    fn add_bookmark(&mut self, bookmark: Bookmark) {
        self.disk.update_json(&self.folders.bookmarks(), |all: &mut Bookmarks| _ = all.add(bookmark));
    }

    fn change_settings(&mut self, old: Settings, new: Settings) {
        let change = |file: Option<SettingsFile>| file.unwrap_or_default().with_change(old, new);
        self.disk.update(&self.folders.settings(), SettingsFile::parse, change);
    }

    /// A win is recorded before its save is removed, so that a kill between the two loses nothing.
    fn write_queued(&mut self) {
        self.records.write_queued(&self.folders, &mut self.disk);
        self.saves.write_queued(&mut self.disk);
        self.drawings.write_queued(&mut self.disk);
    }

    /// Each kept replay, newest first.
    pub fn replays(&mut self) -> Vec<(PathBuf, ReplaySummary)> {
        let mut replays: Vec<(PathBuf, ReplaySummary)> = Vec::new();
        for path in files_in(&self.folders.replays()) {
            if path.extension().is_some_and(|extension| extension == "json")
                && let Some(summary) = self.disk.load(&path, versions::parse)
            {
                replays.push((path, summary));
            }
        }
        replays.sort_by_key(|(_, summary)| Reverse(summary.played));
        replays
    }

    /// The latest first.
    pub fn drawings(&mut self) -> Vec<Drawing> {
        self.drawings.drawings(&mut self.disk)
    }
}

/// Dropping it waits until every request is served, even in a panic.
pub struct StoreThread(Option<(Sender<StoreRequest>, JoinHandle<()>)>);

impl StoreThread {
    /// `report` is called when there are notices for the player, and when a read has been answered.
    pub fn start(mut store: Store, report: impl Fn(Vec<String>) + Send + 'static) -> Self {
        let (sender, requests) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            while let Ok(first) = requests.recv() {
                let batch: Vec<StoreRequest> = std::iter::once(first).chain(requests.try_iter()).collect();
                let has_read = batch.iter().any(|request| matches!(request, StoreRequest::Ask(_)));
                store.serve(batch);
                let notices = store.take_notices();
                if has_read || !notices.is_empty() {
                    report(notices);
                }
            }
        });
        Self(Some((sender, thread)))
    }

    pub fn send(&self, request: StoreRequest) {
        if let Some((sender, _)) = &self.0 {
            // It fails only if the thread has panicked, and the panic has said why.
            _ = sender.send(request);
        }
    }
}

impl Drop for StoreThread {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}

/// Each change is made here, and sent to the store as a request.
#[derive(Clone, Debug)]
pub struct Profile {
    pub folders: Folders,
    pub settings: Settings,
    pub keys: KeysFile,
    pub bookmarks: Bookmarks,
    pub records: Records,
    pub saves: SavedGames,
    /// The latest first.
    pub drawings: Vec<Drawing>,
}

impl Profile {
    /// A player who has not played yet.
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            settings: Settings::default(),
            keys: KeysFile::default(),
            bookmarks: Bookmarks::default(),
            records: Records::default(),
            saves: SavedGames::default(),
            drawings: Vec::new(),
        }
    }
}
