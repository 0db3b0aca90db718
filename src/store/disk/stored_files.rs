//! Reading and writing stored files, and telling the player when that takes an effort.

use std::collections::HashSet;
use std::fmt::Display;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::mpsc::Sender;

use super::files;
use super::locks::Lock;
use super::versions::StoredFileError;
use crate::formats::{decode, printable};

/// A warning about a stored file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// Whether the trouble may pass, so that the warning is not worth repeating later.
    pub may_pass: bool,
}

pub(crate) struct Disk {
    notices: Sender<Notice>,
    told: HashSet<String>,
    /// Where and why a read, a write or a lock last failed.
    pub last_failure: String,
}

/// A file exists but cannot be used, so nothing may be written in its place.
pub(super) enum Unusable {
    ForNow,
    Newer,
}

impl Disk {
    pub fn new(notices: Sender<Notice>) -> Self {
        Self { notices, told: HashSet::new(), last_failure: String::new() }
    }

    pub fn tell(&mut self, text: String) {
        self.tell_once_of(text.clone(), Notice { text, may_pass: false });
    }

    fn tell_once_of(&mut self, topic: String, notice: Notice) {
        if self.told.insert(topic) {
            _ = self.notices.send(Notice { text: printable(&notice.text), ..notice });
        }
    }

    pub fn load<T>(&mut self, path: &Path, parse: impl Fn(&str) -> Result<T, StoredFileError>) -> Option<T> {
        self.read(path, parse).ok().flatten()
    }

    /// `None` if there is no such file, or if it was damaged and has been set aside.
    pub(super) fn read<T>(
        &mut self,
        path: &Path,
        parse: impl Fn(&str) -> Result<T, StoredFileError>,
    ) -> Result<Option<T>, Unusable> {
        let bytes = match fs::metadata(path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            // Reading a pipe or a device might never end.
            Ok(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
            _ => fs::read(path),
        };
        let bytes = bytes.map_err(|error| self.cannot_read(path, error))?;
        match parse(&decode(&bytes)) {
            Ok(document) => Ok(Some(document)),
            Err(StoredFileError::Damaged(cause)) => self.set_aside(path, &cause).map(|()| None),
            Err(newer) => {
                self.tell(format!(
                    "{} is left untouched, and nothing is saved to it: {newer}.",
                    path.display()
                ));
                Err(Unusable::Newer)
            }
        }
    }

    fn set_aside(&mut self, path: &Path, cause: &str) -> Result<(), Unusable> {
        let aside = files::set_aside(path).map_err(|error| {
            self.cannot_read(path, format!("it is damaged ({cause}) and cannot be moved ({error})"))
        })?;
        let name = aside.file_name().unwrap_or_default().display();
        self.tell(format!("{} is damaged ({cause}). It was set aside as {name}.", path.display()));
        Ok(())
    }

    fn cannot_read(&mut self, path: &Path, cause: impl Display) -> Unusable {
        self.last_failure = format!("{} cannot be read: {cause}", path.display());
        let text = format!("{}. It is left untouched, and tried again later.", self.last_failure);
        self.tell_once_of(text.clone(), Notice { text, may_pass: true });
        Unusable::ForNow
    }

    /// For a file that is about to be changed. `None` if another copy of the game holds it.
    pub fn lock(&mut self, path: &Path) -> Option<Lock> {
        let lock = Lock::exclusive(path);
        if lock.is_none() {
            self.cannot_save(path, "another copy of the game is using it");
        }
        lock
    }

    /// Returns false if the file could not be written. It is then as it was.
    pub fn write(&mut self, path: &Path, text: &str) -> bool {
        self.check(path, files::write_atomically(path, text))
    }

    pub fn append(&mut self, path: &Path, text: &str) -> bool {
        self.check(path, files::append(path, text))
    }

    pub fn remove(&mut self, path: &Path) -> bool {
        self.check(path, files::remove(path))
    }

    fn check(&mut self, path: &Path, result: io::Result<()>) -> bool {
        result.inspect_err(|error| self.cannot_save(path, error.kind())).is_ok()
    }

    /// One cause, such as a full disk, stops many writes, so the player hears of each cause once.
    fn cannot_save(&mut self, path: &Path, cause: impl Display) {
        // The player can do nothing with the name of a file that was never made.
        let place = path.ancestors().find(|part| part.exists()).unwrap_or(path);
        self.last_failure = format!("Cannot save to {}: {cause}", place.display());
        let text = format!("{}. Play goes on, and the game will keep trying.", self.last_failure);
        self.tell_once_of(cause.to_string(), Notice { text, may_pass: true });
    }
}
