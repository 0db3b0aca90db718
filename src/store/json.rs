//! JSON with a version number.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};

use super::fault::{Fault, check_version};

const ALWAYS_JSON: &str = "stored types are structs whose maps have text keys";

/// A kind of stored file.
pub(super) trait Versioned {
    /// The version that is written. Every earlier one is still read.
    const VERSION: u64;
}

#[derive(Serialize)]
struct WithVersion<'a, T> {
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

pub(super) fn parse<T: Versioned + DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let (document, rest) = parse_first(text)?;
    if rest.trim().is_empty() { Ok(document) } else { Err(Fault::damaged("there is more after its end")) }
}

/// The first object in a text, and what follows it.
pub(super) fn parse_first<T: Versioned + DeserializeOwned>(text: &str) -> Result<(T, &str), Fault> {
    // The version is read alone first, because a newer file need not have today's fields.
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Head>();
    let head = objects.next().ok_or(Fault::damaged("it is empty"))?.map_err(Fault::damaged)?;
    check_version(head.version, T::VERSION)?;
    let (first, rest) = text.split_at(objects.byte_offset());
    Ok((serde_json::from_str(first).map_err(Fault::damaged)?, rest))
}

pub(super) fn write<T: Versioned + Serialize>(body: &T) -> String {
    serde_json::to_string_pretty(&WithVersion { version: T::VERSION, body }).expect(ALWAYS_JSON) + "\n"
}

pub(super) fn write_first_line<T: Versioned + Serialize>(body: &T) -> String {
    write_line(&WithVersion { version: T::VERSION, body })
}

pub(super) fn write_line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect(ALWAYS_JSON) + "\n"
}

/// A name that is not Unicode is spoilt, which costs only the link to that file.
pub(super) fn path_as_text<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_string_lossy())
}
