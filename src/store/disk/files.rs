//! File operations that a kill or a power cut cannot leave half done.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A copy that is suspended while it holds a lock must not hold up this one for ever.
const LOCK_TRIES: u32 = 600;
const LOCK_PAUSE: Duration = Duration::from_millis(5);
/// Links may lead round in a circle.
const MOST_LINKS: usize = 40;
/// How the name starts of a file that is still being written.
pub(crate) const DRAFT_PREFIX: &str = ".mazeward-draft-";

/// A link stays a link, and the file keeps its permissions.
pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let path = behind_links(path);
    let folder = folder_of(&path)?;
    // Made as any file is, since a temporary one could be read by nobody else, and a level is for sharing.
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| File::create_new(path))?;
    // The lock tells other copies that this draft is not abandoned. Not every file system has locks.
    _ = draft.as_file().try_lock();
    if let Ok(old) = path.metadata() {
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    sync_folder(folder);
    Ok(())
}

/// After a failure the file is as it was.
pub(super) fn append(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    let length = file.metadata()?.len();
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_data());
    if written.is_err() {
        File::options().write(true).open(path)?.set_len(length)?;
    }
    written
}

/// Gives a file a new name beside its old one, and returns that. A link to it stays.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let path = behind_links(path);
    let numbered = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".damaged-{number}"));
        PathBuf::from(name)
    };
    let aside = (1..u32::MAX).map(numbered).find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(&path, &aside)?;
    sync_folder(folder_of(&aside)?);
    Ok(aside)
}

/// Held until dropped. If there can be no lock, writing without one still beats not writing.
pub(crate) fn lock(path: &Path) -> Option<File> {
    let name = format!(".{}.lock", path.file_name()?.display());
    let file = File::create(folder_of(path).ok()?.join(name)).ok()?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
            locked => return locked.ok().map(|()| file),
        }
    }
    None
}

/// Removes the files with this start to their name that no copy of the program is still writing.
pub(crate) fn remove_abandoned_drafts(folder: &Path, prefix: &str) {
    for draft in all_files_in(folder).filter(|path| name_starts_with(path, prefix)) {
        if File::open(&draft).is_ok_and(|file| file.try_lock().is_ok()) {
            // One that cannot be removed does no harm.
            _ = fs::remove_file(draft);
        }
    }
}

/// By name, without hidden files. A folder that is not there has none.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = all_files_in(folder).filter(|path| !name_starts_with(path, ".")).collect();
    files.sort();
    files
}

/// The file that a path leads to, even if that does not exist yet.
pub(crate) fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

fn all_files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file())
}

fn name_starts_with(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
}

fn folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    Ok(folder)
}

/// A rename outlasts a power cut only once its folder is synced. Windows and some file systems refuse.
fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// What is stored may be taken up from another folder.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}
