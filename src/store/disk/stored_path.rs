//! A path in a stored file, for use with `#[serde(flatten, with = "stored_path")]`.
//!
//! JSON holds only Unicode, so any other path gets a second field with the system's own form of it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

#[derive(Serialize, Deserialize)]
struct Fields {
    path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact_path: Option<Value>,
}

pub(crate) fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    let exact_path = path.to_str().is_none().then(|| json!(path.as_os_str()));
    Fields { path: path.to_string_lossy().into_owned(), exact_path }.serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
    let Fields { path, exact_path } = Fields::deserialize(deserializer)?;
    // Another system's form cannot be read here, and that must not cost the whole file.
    let exact_path = exact_path.and_then(|exact| OsString::deserialize(exact).ok());
    Ok(exact_path.map_or_else(|| path.into(), PathBuf::from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unicode_path_needs_no_second_field() {
        let stored = serialize(Path::new("café.txt"), serde_json::value::Serializer).unwrap();
        assert_eq!(stored, json!({ "path": "café.txt" }));
    }

    #[test]
    fn the_text_stands_in_for_the_exact_path_of_another_system() {
        let system = if cfg!(windows) { "Unix" } else { "Windows" };
        let stored = json!({ "path": "a.txt", "exact_path": { system: [98] } });
        assert_eq!(deserialize(stored).unwrap(), Path::new("a.txt"));
    }
}
