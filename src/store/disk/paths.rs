//! Which file a path means, and which names a file may have.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::files::{absolute, behind_links};

/// Whether two paths lead to one file, which need not exist yet.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other || resolved(one) == resolved(other)
}

/// The first of `NAME-2.txt`, `NAME-3.txt` and so on that nothing has, not even a link that leads nowhere.
pub fn free_path(taken: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = taken.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = taken.extension() {
            name.push(".");
            name.push(extension);
        }
        taken.with_file_name(name)
    };
    (2..u32::MAX).map(numbered).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// With no link and no `..`, as far as the path exists.
fn resolved(path: &Path) -> PathBuf {
    let path = behind_links(&absolute(path));
    let resolve_start = |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    path.ancestors().find_map(resolve_start).unwrap_or(path)
}

/// Windows takes these names for devices, in any case and with any extension.
pub fn is_reserved_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    let is_a_port = port.is_some_and(|number| matches!(number.as_bytes(), [b'1'..=b'9']));
    is_a_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str())
}

/// A reserved name that writing to `path` would give to a new file or folder.
pub fn new_reserved_name(path: &Path) -> Option<&str> {
    path.ancestors().find_map(|part| {
        let name = part.file_name().and_then(OsStr::to_str).filter(|name| is_reserved_name(name))?;
        (!part.is_file() && !part.is_dir()).then_some(name)
    })
}
