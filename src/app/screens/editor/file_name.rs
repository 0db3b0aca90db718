//! The form for the name of the file to save in.

use std::path::{Path, PathBuf};

use crate::app::input::typed_path::{file_stem, path_of};
use crate::app::navigation::next::BadAnswer;
use crate::formats::printable;
use crate::modes::Draft;
use crate::store::{EditedFile, Folders, new_reserved_name};

/// What the form starts with. `open` is the path of the file that is open.
pub(super) fn suggested(draft: &Draft, open: Option<&Path>, folders: &Folders) -> String {
    if let Some(open) = open {
        return shown_name(open, folders);
    }
    let stem = file_stem(draft.name.as_deref().unwrap_or_default());
    if stem.is_empty() { format!("my-{}.txt", draft.mode().name()) } else { format!("{stem}.txt") }
}

/// A name is in the maps folder unless it says where else.
pub(super) fn path_named(name: &str, open: Option<&Path>, folders: &Folders) -> Result<PathBuf, BadAnswer> {
    let refuse = |reason| Err(BadAnswer { field: 0, reason });
    if name.is_empty() {
        return refuse("Type a name first.".to_owned());
    }
    // Not every path can be shown or typed exactly.
    if let Some(open) = open.filter(|open| shown_name(open, folders).trim() == name.trim()) {
        return Ok(open.to_owned());
    }
    let typed = path_of(name);
    let is_from_here = typed.starts_with(".") || typed.starts_with("..");
    let mut path = if is_from_here { typed } else { folders.maps().join(typed) };
    let is_open = open == Some(&EditedFile::new(&path).path);
    if path.extension().is_none() && !is_open {
        path.set_extension("txt");
    }
    // Levels are for sharing, so this holds on every system.
    match new_reserved_name(&path) {
        Some(name) => refuse(format!("Windows does not allow the name {name}. Choose another.")),
        None => Ok(path),
    }
}

fn shown_name(path: &Path, folders: &Folders) -> String {
    let maps = EditedFile::new(&folders.maps()).path;
    printable(&path.strip_prefix(maps).unwrap_or(path).to_string_lossy())
}
