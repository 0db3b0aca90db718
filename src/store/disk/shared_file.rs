//! A file that other copies of the game change too, such as the records.
//!
//! A change is made to what the file holds at that moment, under its lock. It stays queued until that has worked.

use std::path::PathBuf;

use super::stored_files::{Disk, Unusable};
use super::versions::StoredFileError;

/// What such a file holds.
pub(crate) trait Document: Clone + Default {
    /// Making one twice must change nothing more.
    type Change;

    fn parse(text: &str) -> Result<Self, StoredFileError>;

    fn apply(&mut self, change: &Self::Change);

    fn text(&self) -> String;
}

pub(crate) struct SharedFile<D: Document> {
    path: PathBuf,
    /// As last read, with every change since. It stands in for a file that cannot be used.
    known: D,
    unwritten: Vec<D::Change>,
}

impl<D: Document> SharedFile<D> {
    pub fn new(path: PathBuf) -> Self {
        Self { path, known: D::default(), unwritten: Vec::new() }
    }

    /// As it is on disk now, with the changes that are not written yet.
    pub fn read(&mut self, disk: &mut Disk) -> D {
        if let Some(on_disk) = disk.load(&self.path, D::parse) {
            self.known = self.with_unwritten(on_disk);
        }
        self.known.clone()
    }

    pub fn queue(&mut self, change: D::Change) {
        self.known.apply(&change);
        self.unwritten.push(change);
    }

    /// Returns false if some changes are left to try again.
    pub fn write_queued(&mut self, disk: &mut Disk) -> bool {
        if !self.unwritten.is_empty() && self.update(disk) {
            self.unwritten.clear();
        }
        self.unwritten.is_empty()
    }

    fn update(&self, disk: &mut Disk) -> bool {
        let Some(_lock) = disk.lock(&self.path) else { return false };
        match disk.read(&self.path, D::parse) {
            Ok(old) => disk.write(&self.path, &self.with_unwritten(old.unwrap_or_default()).text()),
            Err(Unusable::ForNow) => false,
            // No later try could work, and the player has been told so.
            Err(Unusable::Newer) => true,
        }
    }

    fn with_unwritten(&self, mut document: D) -> D {
        for change in &self.unwritten {
            document.apply(change);
        }
        document
    }
}
