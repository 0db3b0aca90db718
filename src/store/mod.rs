//! Everything on disk: saves, replays, records, settings and the player's maps.

mod campaign;
mod disk;
mod folders;
mod json;
mod level_text;
mod open;
mod records;
mod replay;
mod saves;
mod settings;

pub use campaign::{Stage, campaign};
pub use folders::Folders;
pub use level_text::{Fingerprint, LevelText};
pub use open::{OpenError, open_level, open_level_file, open_replay};
pub use records::{Ending, LevelRecord, Mark, Records, Totals, daily_id, day_of};
pub use replay::{Replay, Summary};
pub use saves::{Save, Slots};
pub use settings::{Glyphs, Settings, Speed, ThemeName};

use std::fs;
use std::path::PathBuf;

use self::disk::Disk;
use crate::modes::Mode;

/// What the game knows of its player. It is read once, and each change is then sent to disk as a [`Chore`].
#[derive(Clone, Debug)]
pub struct Profile {
    pub folders: Folders,
    pub settings: Settings,
    pub records: Records,
    /// In the order of [`Mode::ALL`].
    pub saves: [Slots; Mode::ALL.len()],
}

/// Work for the store, done in order and away from the keyboard.
pub enum Chore {
    Save(Mode, Save),
    /// A game was won, so there is nothing to continue.
    Forget(Mode, String),
    File(Box<Ending>),
    Settings(Settings),
    Read(Box<dyn FnOnce(&mut Store) + Send>),
}

pub struct Store {
    folders: Folders,
    disk: Disk,
    /// Endings that could not be written. They are tried again with each later batch.
    unfiled: Vec<Ending>,
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        Self { folders, disk: Disk::default(), unfiled: Vec::new() }
    }

    /// Never fails: what cannot be read is replaced by defaults, with a notice.
    pub fn profile(&mut self) -> Profile {
        let Self { folders, disk, .. } = self;
        Profile {
            settings: disk.load(&folders.settings(), Settings::parse).unwrap_or_default(),
            records: disk.load(&folders.records(), json::parse).unwrap_or_default(),
            saves: Mode::ALL.map(|mode| disk.load(&folders.save(mode), Slots::parse).unwrap_or_default()),
            folders: folders.clone(),
        }
    }

    /// What the player should be told and has not been yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.disk.take_notices()
    }

    pub fn perform(&mut self, chores: Vec<Chore>) {
        let mut chores = chores.into_iter().peekable();
        while let Some(chore) = chores.next() {
            match (chore, chores.peek()) {
                // A held key saves faster than a disk can write, and only the newest matters.
                (Chore::Save(_, save), Some(Chore::Save(_, newer))) if save.game == newer.game => {}
                (Chore::Save(mode, save), _) => self.change_slots(mode, |slots| slots.keep(save)),
                (Chore::Forget(mode, game), _) => self.change_slots(mode, |slots| slots.forget(&game)),
                (Chore::File(ending), _) => self.unfiled.push(*ending),
                (Chore::Settings(settings), _) => {
                    self.disk.update(&self.folders.settings(), Settings::parse_document, |old| {
                        settings.write(old)
                    });
                }
                (Chore::Read(read), _) => {
                    self.file_endings();
                    read(self);
                }
            }
        }
        self.file_endings();
    }

    fn change_slots(&mut self, mode: Mode, change: impl FnOnce(&mut Slots)) {
        self.disk.update_json(&self.folders.save(mode), change);
    }

    fn file_endings(&mut self) {
        let Self { folders, disk, unfiled } = self;
        // In order, and no further than a failure, so that a run's last ending is the one that stays.
        let filed = unfiled.iter().take_while(|ending| {
            let replay = disk.write(&folders.replay(&ending.run), &json::write(&ending.replay));
            disk.update_json(&folders.records(), |records: &mut Records| _ = records.add(ending)) && replay
        });
        let count = filed.count();
        unfiled.drain(..count);
    }

    /// Each kept replay, newest first.
    pub fn replays(&mut self) -> Vec<(PathBuf, Summary)> {
        let paths =
            files_in(self.folders.replays()).filter(|path| path.extension().is_some_and(|it| it == "json"));
        let mut replays: Vec<(PathBuf, Summary)> = paths
            .filter_map(|path| self.disk.load(&path, json::parse).map(|summary| (path, summary)))
            .collect();
        replays.sort_by_key(|(_, summary)| std::cmp::Reverse(summary.played));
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
fn files_in(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<PathBuf> = shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files.into_iter()
}
