//! Which file a path means, and which names a file may have.

use std::io;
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
    let is_a_port = port.is_some_and(|number| matches!(number.parse(), Ok('1'..='9' | '¹' | '²' | '³')));
    is_a_port || ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem.as_str())
}

/// Refuses a name that Windows forbids, if writing to `path` would give it to a new file or folder.
/// These files are for sharing, so this holds on every system.
pub fn check_new_names(path: &Path) -> io::Result<()> {
    let new_parts = path.ancestors().filter(|part| !part.is_file() && !part.is_dir());
    let mut names = new_parts.filter_map(Path::file_name);
    match names.find_map(|name| forbidden_in(&name.to_string_lossy())) {
        Some(fault) => Err(io::Error::other(format!("Windows does not allow {fault}"))),
        None => Ok(()),
    }
}

fn forbidden_in(name: &str) -> Option<String> {
    match name.chars().find(|&letter| letter < ' ' || r#"<>:"\|?*"#.contains(letter)) {
        Some(letter) => Some(format!("{letter:?} in a name")),
        None if name.ends_with(['.', ' ']) => Some("a name to end with a dot or a space".to_owned()),
        None => is_reserved_name(name).then(|| format!("the name {name}")),
    }
}
