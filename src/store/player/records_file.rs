//! The file of records, which other copies of the program change too, and the replay that goes with each run.

use super::records::{FinishedRun, Records, RecordsChange};
use crate::store::disk::folders::Folders;
use crate::store::disk::stored_files::Disk;
use crate::store::disk::versions;

#[derive(Default)]
pub struct RecordsFile {
    /// As last read, with every change since. It stands in for a file that cannot be used.
    known: Records,
    /// What could not be written is tried again with each later batch.
    unwritten_changes: Vec<RecordsChange>,
    unwritten_replays: Vec<FinishedRun>,
}

impl RecordsFile {
    /// As they are on disk now, with any changes that could not be written.
    pub fn read(&mut self, folders: &Folders, disk: &mut Disk) -> Records {
        if let Some(on_disk) = disk.load(&folders.records(), versions::parse) {
            self.known = on_disk;
            self.known.apply_all(&self.unwritten_changes);
        }
        self.known.clone()
    }

    pub fn queue(&mut self, change: RecordsChange) {
        if let RecordsChange::Run(run) = &change {
            self.unwritten_replays.push(FinishedRun::clone(run));
        }
        self.known.apply(&change);
        self.unwritten_changes.push(change);
    }

    pub fn write_queued(&mut self, folders: &Folders, disk: &mut Disk) {
        // In order, and no further than a failure, so that a run's last ending is the one that stays.
        while let Some(run) = self.unwritten_replays.first()
            && disk.write(&folders.replay(&run.name), &versions::write(&run.replay))
        {
            self.unwritten_replays.remove(0);
        }
        let changes = &self.unwritten_changes;
        let make_changes = |records: &mut Records| records.apply_all(changes);
        if !changes.is_empty() && disk.update_json(&folders.records(), make_changes) {
            self.unwritten_changes.clear();
        }
    }
}
