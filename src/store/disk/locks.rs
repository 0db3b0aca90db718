//! Locks, by which copies of the program keep out of each other's way. The lock on `NAME` is the file `.NAME.lock`.
//!
//! Not every file system has locks, and working without one still beats not working.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::folder_of;
use super::refusals::retry_while_busy;

/// A copy that is suspended while it holds a lock must not hold up this one for long.
const TRIES: u32 = 60;
const PAUSE: Duration = Duration::from_millis(5);

/// Held until dropped. It has no file where there are no locks.
pub(crate) struct Lock(Option<File>);

impl Lock {
    /// For a file that this copy is about to change. `None` if another copy holds it, here and below.
    pub fn exclusive(path: &Path) -> Option<Self> {
        Self::wait_for(path, File::try_lock)
    }

    /// For a file that this copy has open, as others may have too.
    pub fn shared(path: &Path) -> Option<Self> {
        Self::wait_for(path, File::try_lock_shared)
    }

    fn wait_for(path: &Path, try_lock: fn(&File) -> Result<(), TryLockError>) -> Option<Self> {
        let Some(file) = open_lock_file(path) else { return Some(Self(None)) };
        for _ in 0..TRIES {
            match try_lock(&file) {
                Err(TryLockError::WouldBlock) => std::thread::sleep(PAUSE),
                locked => return Some(Self(locked.ok().map(|()| file))),
            }
        }
        None
    }
}

impl Drop for Lock {
    /// Closing the file is not enough, since Windows may take its time to release the lock then.
    fn drop(&mut self) {
        _ = self.0.as_ref().map(File::unlock);
    }
}

/// Runs `work` under the lock on `path`. `None`, with no waiting, if something else holds that lock.
pub(crate) fn unless_held<T>(path: &Path, work: impl FnOnce() -> T) -> Option<T> {
    let Some(file) = open_lock_file(path) else { return Some(work()) };
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return None;
    }
    let _lock = Lock(Some(file));
    let result = work();
    // A lock file goes with its file. One that cannot be removed does no harm.
    if let Some(lock_file) = lock_file_of(path).filter(|_| !path.exists()) {
        _ = retry_while_busy(|| fs::remove_file(&lock_file));
    }
    Some(result)
}

fn lock_file_of(path: &Path) -> Option<PathBuf> {
    Some(path.with_file_name(format!(".{}.lock", path.file_name()?.display())))
}

fn open_lock_file(path: &Path) -> Option<File> {
    folder_of(path).ok()?;
    // On NFS a shared lock needs a file that is open for reading, and an exclusive one for writing.
    File::options().read(true).write(true).create(true).truncate(false).open(lock_file_of(path)?).ok()
}
