//! JSON with a version number.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fault::{Fault, check_version};

/// A kind of stored file.
pub(super) trait Versioned {
    /// The version that is written. Every earlier one is still read.
    const VERSION: u64;
}

pub(super) fn parse<T: Versioned + DeserializeOwned>(text: &str) -> Result<T, Fault> {
    // The version is read alone first, because a newer file need not have today's fields.
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    let head: Head = serde_json::from_str(text).map_err(Fault::damaged)?;
    check_version(head.version, T::VERSION)?;
    serde_json::from_str(text).map_err(Fault::damaged)
}

pub(super) fn write<T: Versioned + Serialize>(body: &T) -> String {
    #[derive(Serialize)]
    struct File<'a, T> {
        version: u64,
        #[serde(flatten)]
        body: &'a T,
    }
    let text = serde_json::to_string_pretty(&File { version: T::VERSION, body });
    text.expect("stored types are structs whose maps have text keys") + "\n"
}
