//! Stored files as JSON with a version number, and why one cannot be used.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A notice has room for no more of a cause.
const MOST_CHARACTERS: usize = 200;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredFileError {
    #[error("it is from a newer Mazeward (format version {0})")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

impl StoredFileError {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        let cause = cause.to_string();
        let first_line = cause.lines().next().unwrap_or_default();
        Self::Damaged(first_line.chars().take(MOST_CHARACTERS).collect())
    }
}

/// Every version up to the newest can be read.
pub(crate) fn check_version(found: u64, newest: u64) -> Result<(), StoredFileError> {
    match found {
        0 => Err(StoredFileError::damaged("there is no format version 0")),
        _ if found > newest => Err(StoredFileError::Newer(found)),
        _ => Ok(()),
    }
}

const ALWAYS_JSON: &str = "stored types are structs whose maps have text keys";

/// A kind of stored file.
pub(crate) trait Versioned {
    /// The version that is written. Every earlier one is still read.
    const VERSION: u64;
}

#[derive(Serialize)]
struct WithVersion<'a, T> {
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

pub(crate) fn parse<T: Versioned + DeserializeOwned>(text: &str) -> Result<T, StoredFileError> {
    let (document, rest) = parse_first(text)?;
    if rest.trim().is_empty() {
        Ok(document)
    } else {
        Err(StoredFileError::damaged("there is more after its end"))
    }
}

/// The first object in a text, and what follows it.
pub(crate) fn parse_first<T: Versioned + DeserializeOwned>(text: &str) -> Result<(T, &str), StoredFileError> {
    // The version is read alone first, because a newer file need not have today's fields.
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Head>();
    let head =
        objects.next().ok_or(StoredFileError::damaged("it is empty"))?.map_err(StoredFileError::damaged)?;
    check_version(head.version, T::VERSION)?;
    let (first, rest) = text.split_at(objects.byte_offset());
    Ok((serde_json::from_str(first).map_err(StoredFileError::damaged)?, rest))
}

pub(crate) fn write<T: Versioned + Serialize>(body: &T) -> String {
    serde_json::to_string_pretty(&WithVersion { version: T::VERSION, body }).expect(ALWAYS_JSON) + "\n"
}

pub(crate) fn write_first_line<T: Versioned + Serialize>(body: &T) -> String {
    write_line(&WithVersion { version: T::VERSION, body })
}

pub(crate) fn write_line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect(ALWAYS_JSON) + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_version_is_not_called_newer() {
        assert_eq!(
            [1, 2, 3].map(|found| check_version(found, 2)),
            [Ok(()), Ok(()), Err(StoredFileError::Newer(3))]
        );
    }
}
