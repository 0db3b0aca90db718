//! File operations that a kill or a power cut cannot leave half done.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::refusals::{if_supported, retry_while_busy};

/// Links may lead round in a circle.
const MOST_LINKS: usize = 40;
/// How the name starts of a file that is still being written.
const DRAFT_PREFIX: &str = ".mazeward-draft-";

/// A link stays a link, and the file keeps its permissions.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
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
        // Some file systems give every file the same permissions, and forbid setting them.
        if draft.as_file().metadata()?.permissions() != old.permissions() {
            if_supported(draft.as_file().set_permissions(old.permissions()))?;
        }
    }
    draft.write_all(text.as_bytes())?;
    if_supported(draft.as_file().sync_all())?;
    retry_while_busy(|| fs::rename(draft.path(), &path))?;
    draft.disable_cleanup(true);
    sync_folder(folder);
    Ok(())
}

/// Fails with `AlreadyExists` if anything has that name.
pub fn write_new_file(path: &Path, text: &str) -> io::Result<()> {
    folder_of(path)?;
    // The empty file claims the name, in one step with the check that it is free.
    File::create_new(path)?;
    write_atomically(path, text).inspect_err(|_| _ = remove(path))
}

pub fn has_contents(path: &Path, text: &str) -> bool {
    let is_as_long = path.metadata().is_ok_and(|found| found.is_file() && found.len() == text.len() as u64);
    is_as_long && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// After a failure the file is as it was.
pub(super) fn append(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    let length = file.metadata()?.len();
    let written = file.write_all(text.as_bytes()).and_then(|()| if_supported(file.sync_data()));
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
    retry_while_busy(|| fs::rename(&path, &aside))?;
    sync_folder(folder_of(&aside)?);
    Ok(aside)
}

/// A file that is not there counts as removed, since another copy of the program may have come first.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    retry_while_busy(|| fs::remove_file(path))
        .or_else(|error| if path.exists() { Err(error) } else { Ok(()) })
}

/// Removes the drafts that no copy of the program is still writing.
pub(crate) fn remove_abandoned_drafts(folder: &Path) {
    for draft in all_files_in(folder).filter(|path| name_starts_with(path, DRAFT_PREFIX)) {
        if File::open(&draft).is_ok_and(|file| file.try_lock().is_ok()) {
            // One that cannot be removed does no harm.
            _ = fs::remove_file(draft);
        }
    }
}

/// By name, without hidden files. A folder that is not there has none.
pub(crate) fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let is_wanted =
        |path: &PathBuf| path.extension() == Some(extension.as_ref()) && !name_starts_with(path, ".");
    let mut files: Vec<PathBuf> = all_files_in(folder).filter(is_wanted).collect();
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
    // An entry knows its own type, which saves asking the disk about each of thousands.
    let is_file = |entry: &DirEntry| entry.file_type().is_ok_and(|it| it.is_file()) || entry.path().is_file();
    entries.filter(is_file).map(|entry| entry.path())
}

fn name_starts_with(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
}

/// It is made if it is not there.
pub(super) fn folder_of(path: &Path) -> io::Result<&Path> {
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

#[cfg(test)]
mod tests {
    /// Linux answers a sync of this device as some network shares answer every sync.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_synced_is_added_to_all_the_same() {
        assert_eq!(super::append("/dev/null".as_ref(), "line").map_err(|error| error.kind()), Ok(()));
    }
}
