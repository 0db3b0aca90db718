//! Moving and copying the player's own files. None of these replaces anything, and a kill loses no file.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files::{DRAFT_PREFIX, folder_of, remove, sync_folder};
use super::refusals::{if_supported, retry_while_busy};

/// Even by a link that leads nowhere.
pub(crate) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// `wanted` if nothing has that name, or else the first free one of `NAME-2.txt`, `NAME-3.txt` and so on.
pub(crate) fn free_path(wanted: &Path) -> PathBuf {
    let mut path = wanted.to_owned();
    let mut number = 1;
    while is_taken(&path) {
        number += 1;
        let mut stem = wanted.file_stem().unwrap_or_default().to_owned();
        stem.push(format!("-{number}"));
        path = with_stem(wanted, &stem);
    }
    path
}

/// In the same folder, and with the same extension.
pub(crate) fn with_stem(path: &Path, stem: &OsStr) -> PathBuf {
    let mut name = stem.to_owned();
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// Moves a file or a folder. Fails with `AlreadyExists` if anything has the new name.
pub(crate) fn move_to_new(from: &Path, to: &Path) -> io::Result<()> {
    if is_taken(to) {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let folder = folder_of(to)?;
    match retry_while_busy(|| fs::rename(from, to)) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => move_by_copying(from, to)?,
        renamed => renamed?,
    }
    sync_folder(folder);
    Ok(())
}

/// Each file is removed only once its copy is on the disk.
fn move_by_copying(from: &Path, to: &Path) -> io::Result<()> {
    if !from.symlink_metadata()?.is_dir() {
        copy_to_new(from, to)?;
        return remove(from);
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        move_by_copying(&from.join(&name), &to.join(&name))?;
    }
    fs::remove_dir(from)
}

/// Fails with `AlreadyExists` if anything has the new name.
pub(crate) fn copy_to_new(from: &Path, to: &Path) -> io::Result<()> {
    // Reading a pipe might never end.
    if !from.metadata()?.is_file() {
        return Err(io::Error::other("only plain files can be copied"));
    }
    let folder = folder_of(to)?;
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| File::create_new(path))?;
    io::copy(&mut File::open(from)?, draft.as_file_mut())?;
    if_supported(draft.as_file().sync_all())?;
    move_to_new(draft.path(), to)?;
    draft.disable_cleanup(true);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_moved_whole_by_copying_and_replaces_nothing() {
        let home = tempfile::TempDir::new().unwrap();
        let at = |name: &str| home.path().join(name);
        fs::create_dir_all(at("trip/more")).unwrap();
        fs::write(at("trip/more/1.txt"), "H.E").unwrap();
        fs::write(at("other.txt"), "H..E").unwrap();

        move_by_copying(&at("trip"), &at("moved")).unwrap();
        let refusal = move_by_copying(&at("other.txt"), &at("moved/more/1.txt")).unwrap_err();

        assert_eq!(refusal.kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(at("moved/more/1.txt")).unwrap(), "H.E");
        assert!(!at("trip").exists() && at("other.txt").exists());
    }
}
