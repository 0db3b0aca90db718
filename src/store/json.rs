//! JSON with a version number.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version of every stored format.
pub(super) const VERSION: u64 = 1;

/// Why a stored file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is from a newer Mazeward (format version {0})")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

impl Fault {
    /// Keeps the first line of the cause, which is all that a notice has room for.
    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().lines().next().unwrap_or_default().chars().take(200).collect())
    }

    pub(super) fn check_version(version: u64) -> Result<(), Self> {
        match version {
            VERSION => Ok(()),
            0 => Err(Self::damaged("there is no format version 0")),
            newer => Err(Self::Newer(newer)),
        }
    }
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    body: T,
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    // The version is read alone first, because a newer file need not have today's fields.
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    Fault::check_version(serde_json::from_str::<Head>(text).map_err(Fault::damaged)?.version)?;
    serde_json::from_str(text).map_err(Fault::damaged)
}

pub(super) fn write(body: &impl Serialize) -> String {
    let text = serde_json::to_string_pretty(&Versioned { version: VERSION, body });
    text.expect("stored types are structs whose maps have text keys") + "\n"
}
