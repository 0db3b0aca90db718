//! The store: it reads the profile, and serves each request to change it.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

use super::disk::Disk;
use super::folders::Folders;
use super::json;
use super::profile::Profile;
use super::records::{FinishedRun, Records};
use super::replay::ReplaySummary;
use super::saves::{SaveSlots, SavedGame};
use super::settings::Settings;
use crate::modes::Mode;

/// Work for the store, which is done in order.
pub enum StoreRequest {
    Save(Mode, Box<SavedGame>),
    /// The game of this name was won, so there is nothing to continue.
    Forget(Mode, String),
    Record(Box<FinishedRun>),
    Settings(Settings),
    Read(Box<dyn FnOnce(&mut Store) + Send>),
}

pub struct Store {
    folders: Folders,
    disk: Disk,
    /// Runs that could not be written. They are tried again with each later batch.
    unrecorded: Vec<FinishedRun>,
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        Self { folders, disk: Disk::default(), unrecorded: Vec::new() }
    }

    /// Never fails: what cannot be read is replaced by defaults, with a notice.
    pub fn profile(&mut self) -> Profile {
        let Self { folders, disk, .. } = self;
        let mut profile = Profile::new(folders.clone());
        profile.settings = disk.load(&folders.settings(), Settings::parse).unwrap_or_default();
        profile.records = disk.load(&folders.records(), json::parse).unwrap_or_default();
        for mode in Mode::ALL {
            profile.saves.insert(mode, disk.load(&folders.save(mode), SaveSlots::parse).unwrap_or_default());
        }
        profile
    }

    /// What the player should be told and has not been yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.disk.take_notices()
    }

    pub fn serve(&mut self, requests: Vec<StoreRequest>) {
        let mut requests = requests.into_iter().peekable();
        while let Some(request) = requests.next() {
            match (request, requests.peek()) {
                // A held key saves faster than a disk can write, and only the newest matters.
                (StoreRequest::Save(_, game), Some(StoreRequest::Save(_, newer)))
                    if game.name == newer.name => {}
                (StoreRequest::Save(mode, game), _) => self.change_slots(mode, |slots| slots.keep(*game)),
                (StoreRequest::Forget(mode, name), _) => self.change_slots(mode, |slots| slots.forget(&name)),
                (StoreRequest::Record(run), _) => self.unrecorded.push(*run),
                (StoreRequest::Settings(settings), _) => {
                    self.disk.update(&self.folders.settings(), Settings::parse_document, |old| {
                        settings.write(old)
                    });
                }
                (StoreRequest::Read(read), _) => {
                    self.record_runs();
                    read(self);
                }
            }
        }
        self.record_runs();
    }

    fn change_slots(&mut self, mode: Mode, change: impl FnOnce(&mut SaveSlots)) {
        self.disk.update_json(&self.folders.save(mode), change);
    }

    /// In order, and no further than a failure, so that a run's last ending is the one that stays.
    fn record_runs(&mut self) {
        let Self { folders, disk, unrecorded } = self;
        while let Some(run) = unrecorded.first() {
            let has_replay = disk.write(&folders.replay(&run.name), &json::write(&run.replay));
            let has_record =
                disk.update_json(&folders.records(), |records: &mut Records| _ = records.add(run));
            if !(has_replay && has_record) {
                return;
            }
            unrecorded.remove(0);
        }
    }

    /// Each kept replay, newest first.
    pub fn replays(&mut self) -> Vec<(PathBuf, ReplaySummary)> {
        let mut replays: Vec<(PathBuf, ReplaySummary)> = Vec::new();
        for path in files_in(self.folders.replays()) {
            if path.extension().is_some_and(|extension| extension == "json")
                && let Some(summary) = self.disk.load(&path, json::parse)
            {
                replays.push((path, summary));
            }
        }
        replays.sort_by_key(|(_, summary)| Reverse(summary.played));
        replays
    }

    /// The files in `./maps`, then those in the player's maps folder.
    pub fn maps(&self) -> Vec<PathBuf> {
        let mut folders = vec![PathBuf::from("maps"), self.folders.maps()];
        folders.dedup_by_key(|folder| folder.canonicalize().ok());
        folders.into_iter().flat_map(files_in).collect()
    }
}

/// By name, without hidden files. A folder that is not there has none.
fn files_in(folder: PathBuf) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<PathBuf> = shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}
