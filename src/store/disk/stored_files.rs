//! Reading and writing stored files, and telling the player when that takes an effort.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files;
use super::locks::Lock;
use super::versions::{self, StoredFileError, Versioned};
use crate::formats::{decode, printable};

#[derive(Default)]
pub struct Disk {
    notices: Vec<String>,
    told: HashSet<String>,
}

/// A file exists but cannot be used or moved, so nothing may be written in its place.
struct HandsOff;

impl Disk {
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn tell(&mut self, notice: String) {
        self.tell_once_of(notice.clone(), notice);
    }

    fn tell_once_of(&mut self, topic: String, notice: String) {
        if self.told.insert(topic) {
            self.notices.push(printable(&notice));
        }
    }

    pub fn load<T>(&mut self, path: &Path, parse: impl Fn(&str) -> Result<T, StoredFileError>) -> Option<T> {
        self.read(path, parse).ok().flatten()
    }

    fn read<T>(
        &mut self,
        path: &Path,
        parse: impl Fn(&str) -> Result<T, StoredFileError>,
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
            Ok(Err(StoredFileError::Damaged(cause))) => match files::set_aside(path) {
                Ok(aside) => {
                    let name = aside.file_name().unwrap_or_default().display();
                    self.tell(format!(
                        "{} is damaged ({cause}). It was set aside as {name}.",
                        path.display()
                    ));
                    return Ok(None);
                }
                Err(error) => format!("it is damaged ({cause}) and cannot be moved ({error})"),
            },
            Ok(Err(newer)) => newer.to_string(),
            Err(error) => error.to_string(),
        };
        self.tell(format!("{} is left untouched, and nothing is saved to it: {trouble}.", path.display()));
        Err(HandsOff)
    }

    /// Changes what is in a file now, which another copy of the game may have written since this one looked.
    /// Returns false if it is worth trying again.
    pub fn update<T>(
        &mut self,
        path: &Path,
        parse: impl Fn(&str) -> Result<T, StoredFileError>,
        change: impl FnOnce(Option<T>) -> String,
    ) -> bool {
        let _lock = Lock::exclusive(path);
        self.read(path, parse).map_or(true, |old| self.write(path, &change(old)))
    }

    pub(crate) fn update_json<T: Default + Versioned + Serialize + DeserializeOwned>(
        &mut self,
        path: &Path,
        change: impl FnOnce(&mut T),
    ) -> bool {
        self.update(path, versions::parse, |old: Option<T>| {
            let mut document = old.unwrap_or_default();
            change(&mut document);
            versions::write(&document)
        })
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

    /// One cause, such as a full disk, stops many writes, so the player hears of each cause once.
    fn check(&mut self, path: &Path, result: io::Result<()>) -> bool {
        let Err(error) = result else { return true };
        let cause = error.kind();
        let notice =
            format!("Cannot save to {}: {cause}. Play goes on, but may not be kept.", path.display());
        self.tell_once_of(cause.to_string(), notice);
        false
    }
}
