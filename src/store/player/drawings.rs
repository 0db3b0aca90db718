//! What is drawn in the editor and not saved to a level file yet.
//!
//! Only the editor that began a drawing's file draws in it, but an editor in any copy of the program may resume it.
//! So a drawing is removed only if no other editor has it open, and it holds nothing that this one has not seen.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::formats::printable;
use crate::modes::Draft;
use crate::store::disk::files::files_in;
use crate::store::disk::locks::{Lock, unless_held};
use crate::store::disk::stored_files::Disk;
use crate::store::disk::versions::{self, StoredFileError, Versioned};
use crate::store::library::edited_file::EditedFile;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// That of its own file, without `.json`.
    #[serde(skip)]
    pub name: String,
    pub changed: Timestamp,
    /// Where it is to be saved.
    pub file: Option<EditedFile>,
    pub draft: Draft,
}

impl Versioned for Drawing {
    const VERSION: u64 = 2;
}

pub enum DrawingChange {
    /// An editor has opened a drawing that it did not begin.
    Resume(Box<Drawing>),
    Keep(Box<Drawing>),
    /// By its name, as is the next.
    Forget(String),
    /// Leaves a drawing for any editor to resume or remove.
    Close(String),
}

pub(crate) struct DrawingFolder {
    folder: PathBuf,
    /// By name. One stays here after its editor has closed, until its file is up to date.
    in_use: BTreeMap<String, InUse>,
}

#[derive(Default)]
struct InUse {
    is_open: bool,
    /// Tells other copies that it is open here.
    lock: Option<Lock>,
    /// What it held when it was resumed. `None` if this copy began it, and so knows all that it holds.
    resumed_as: Option<Drawing>,
    /// Only the latest. One that fails is tried again.
    queued: Option<Queued>,
}

enum Queued {
    Write(Box<Drawing>),
    Remove,
}

impl DrawingFolder {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, in_use: BTreeMap::new() }
    }

    pub fn queue(&mut self, change: DrawingChange) {
        match change {
            DrawingChange::Resume(drawing) => self.resume(drawing),
            DrawingChange::Keep(drawing) => {
                let in_use = self.in_use.entry(drawing.name.clone()).or_default();
                in_use.is_open = true;
                in_use.queued = Some(Queued::Write(drawing));
            }
            DrawingChange::Forget(name) => {
                if let Some(in_use) = self.in_use.get_mut(&name) {
                    in_use.is_open = false;
                    in_use.queued = Some(Queued::Remove);
                }
            }
            DrawingChange::Close(name) => _ = self.in_use.entry(name).and_modify(|it| it.is_open = false),
        }
    }

    fn resume(&mut self, drawing: Box<Drawing>) {
        let path = path_of(&self.folder, &drawing.name);
        let resumed = || InUse { resumed_as: Some(Drawing::clone(&drawing)), ..InUse::default() };
        let in_use = self.in_use.entry(drawing.name.clone()).or_insert_with(resumed);
        in_use.is_open = true;
        in_use.hold(&path);
        // Another copy may have removed it before this one could hold it.
        if in_use.unwritten().is_none() && !path.exists() {
            in_use.queued = Some(Queued::Write(drawing));
        }
    }

    /// Returns false if something is left to try again.
    pub fn write_queued(&mut self, disk: &mut Disk) -> bool {
        for (name, in_use) in &mut self.in_use {
            in_use.write_if_queued(&path_of(&self.folder, name), disk);
        }
        // Nothing is removed until all is written, since a resumed drawing moves to a new name.
        if self.in_use.values().all(|in_use| in_use.unwritten().is_none()) {
            for (name, in_use) in &mut self.in_use {
                in_use.remove_if_queued(&path_of(&self.folder, name), disk);
            }
        }
        self.in_use.retain(|_, in_use| in_use.is_open || in_use.queued.is_some());
        self.in_use.values().all(|in_use| in_use.queued.is_none())
    }

    /// The latest first.
    pub fn drawings(&self, disk: &mut Disk) -> Vec<Drawing> {
        let files = files_in(&self.folder, "json").into_iter();
        let mut drawings: Vec<Drawing> = files.filter_map(|path| load(&path, disk)).collect();
        drawings
            .retain(|drawing| self.in_use.get(&drawing.name).is_none_or(|in_use| in_use.queued.is_none()));
        drawings.extend(self.in_use.values().filter_map(InUse::unwritten).cloned());
        drawings.sort_by_key(|drawing| Reverse(drawing.changed));
        drawings
    }
}

impl InUse {
    fn unwritten(&self) -> Option<&Drawing> {
        match &self.queued {
            Some(Queued::Write(drawing)) => Some(drawing),
            Some(Queued::Remove) | None => None,
        }
    }

    fn hold(&mut self, path: &Path) {
        if self.lock.is_none() {
            self.lock = Lock::shared(path);
        }
    }

    fn write_if_queued(&mut self, path: &Path, disk: &mut Disk) {
        let Some(text) = self.unwritten().map(versions::write_first_line) else { return };
        self.hold(path);
        if self.lock.is_some() && disk.write(path, &text) {
            self.queued = None;
        }
    }

    fn remove_if_queued(&mut self, path: &Path, disk: &mut Disk) {
        let Some(Queued::Remove) = self.queued else { return };
        // This copy's own lock would look like another's.
        self.lock = None;
        let remove = || self.has_unseen_work(path, disk) || disk.remove(path);
        let has_failed = unless_held(path, remove) == Some(false);
        if !has_failed {
            self.queued = None;
        }
    }

    /// The copy that began it may have drawn on, and then quit.
    fn has_unseen_work(&self, path: &Path, disk: &mut Disk) -> bool {
        self.resumed_as.is_some() && load(path, disk) != self.resumed_as
    }
}

fn path_of(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.json"))
}

fn load(path: &Path, disk: &mut Disk) -> Option<Drawing> {
    disk.load(path, |text| parse(path, text))
}

fn parse(path: &Path, text: &str) -> Result<Drawing, StoredFileError> {
    let mut drawing: Drawing = versions::parse(text)?;
    if let Some(rule) = drawing.draft.broken_rule() {
        return Err(StoredFileError::damaged(rule));
    }
    let Draft { name, tip, author, limit, .. } = &mut drawing.draft;
    for text in [name, tip, author].into_iter().flatten() {
        *text = printable(text);
    }
    limit.take_if(|limit| *limit == 0);
    drawing.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(drawing)
}
