//! Which file a path means, and which names a file may have.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::files::{absolute, behind_links};

/// Whether two paths lead to one file, which need not exist yet.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other || resolved(one) == resolved(other)
}

/// Where `path` is now that `from`, which may be a folder, has moved to `to`. `None` if it has not moved.
pub(crate) fn after_move(path: &Path, from: &Path, to: &Path) -> Option<PathBuf> {
    let inside = resolved(path).strip_prefix(resolved(from)).ok()?.to_owned();
    Some(to.components().chain(inside.components()).collect())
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
