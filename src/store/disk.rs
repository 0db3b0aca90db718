//! Reading and writing files so that nothing is lost, and telling the player when that takes an effort.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fault::Fault;
use super::json::{self, Versioned};
use crate::formats::{decode, printable};

/// A copy that is suspended while it holds a lock must not hold up this one for ever.
const LOCK_TRIES: u32 = 600;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

#[derive(Default)]
pub(super) struct Disk {
    notices: Vec<String>,
    told: HashSet<String>,
}

/// A file exists but cannot be used or moved, so nothing may be written in its place.
struct HandsOff;

impl Disk {
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Each `topic` is raised once.
    fn tell(&mut self, topic: impl ToString, notice: String) {
        if self.told.insert(topic.to_string()) {
            self.notices.push(printable(&notice));
        }
    }

    pub fn load<T>(&mut self, path: &Path, parse: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        self.read(path, parse).ok().flatten()
    }

    fn read<T>(
        &mut self,
        path: &Path,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, HandsOff> {
        let bytes = match fs::metadata(path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            // Reading a pipe or a device might never end.
            Ok(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
            _ => fs::read(path),
        };
        let trouble = match bytes.map(|bytes| parse(&decode(&bytes))) {
            Ok(Ok(document)) => return Ok(Some(document)),
            Ok(Err(Fault::Damaged(cause))) => match set_aside(path) {
                Ok(aside) => {
                    let name = aside.file_name().unwrap_or_default().display();
                    self.tell(
                        aside.display(),
                        format!("{} is damaged ({cause}). It was set aside as {name}.", path.display()),
                    );
                    return Ok(None);
                }
                Err(error) => format!("it is damaged ({cause}) and cannot be moved ({error})"),
            },
            Ok(Err(newer)) => newer.to_string(),
            Err(error) => error.to_string(),
        };
        self.tell(
            path.display(),
            format!("{} is left untouched, and nothing is saved to it: {trouble}.", path.display()),
        );
        Err(HandsOff)
    }

    /// Changes what is in a file now, which another copy of the game may have written since this one looked.
    /// Returns false if it is worth trying again.
    pub fn update<T>(
        &mut self,
        path: &Path,
        parse: impl Fn(&str) -> Result<T, Fault>,
        change: impl FnOnce(Option<T>) -> String,
    ) -> bool {
        let _lock = lock(path);
        self.read(path, parse).map_or(true, |old| self.write(path, &change(old)))
    }

    pub fn update_json<T: Default + Versioned + Serialize + DeserializeOwned>(
        &mut self,
        path: &Path,
        change: impl FnOnce(&mut T),
    ) -> bool {
        self.update(path, json::parse, |old: Option<T>| {
            let mut document = old.unwrap_or_default();
            change(&mut document);
            json::write(&document)
        })
    }

    /// Returns false if the file could not be written. It is then as it was.
    pub fn write(&mut self, path: &Path, text: &str) -> bool {
        let written = write_atomically(path, text);
        if let Err(error) = &written {
            let path = path.display();
            let cause = error.kind();
            self.tell(cause, format!("Cannot save to {path}: {cause}. Play goes on, but may not be kept."));
        }
        written.is_ok()
    }
}

fn folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    Ok(folder)
}

fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // People link their settings from elsewhere, and a rename would replace the link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut draft = tempfile::NamedTempFile::new_in(folder_of(&path)?)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Held until dropped. If there can be no lock, writing without one still beats not writing.
fn lock(path: &Path) -> Option<File> {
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

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let numbered = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".damaged-{number}"));
        PathBuf::from(name)
    };
    let aside = (1..u32::MAX).map(numbered).find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside)?;
    Ok(aside)
}
