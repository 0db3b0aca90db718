//! A path as it is typed, pasted or dragged in, and as it is suggested.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::store::is_reserved_name;

/// A path in any of the ways that a dragged or copied one arrives.
pub(crate) fn path_of(text: &str) -> PathBuf {
    let text = unquoted(text.trim());
    if let Some(address) = text.strip_prefix("file://") {
        return path_of_address(address);
    }
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    }
}

/// A name that is typed plainly, such as `Bob's maze.txt`, stays as it is.
fn unquoted(text: &str) -> String {
    const QUOTES: [char; 2] = ['"', '\''];
    // On Windows a backslash is part of the path.
    let is_for_a_shell = !cfg!(windows) && (text.starts_with(QUOTES) || text.contains('\\'));
    match shlex::split(text).as_deref() {
        Some([word]) if is_for_a_shell => word.clone(),
        _ => text.trim_matches(QUOTES).to_owned(),
    }
}

/// `address` is what follows `file://`.
fn path_of_address(address: &str) -> PathBuf {
    let path = address.strip_prefix("localhost").unwrap_or(address);
    let path = if cfg!(windows) { path.trim_start_matches('/') } else { path };
    PathBuf::from(percent_decode_str(path).decode_utf8_lossy().as_ref())
}

/// A relative path is taken to be in `folder`, unless it begins with `.` or `..`.
pub(crate) fn within(folder: &Path, typed: PathBuf) -> PathBuf {
    let is_from_here = typed.starts_with(".") || typed.starts_with("..");
    if is_from_here { typed } else { folder.join(typed) }
}

/// What to call the file of something with this title. It is empty if the title has no letter or digit.
pub(crate) fn file_stem(title: &str) -> String {
    const LONGEST: usize = 40;
    let title = title.trim_end_matches(".txt").to_lowercase().replace('\'', "");
    let words: Vec<&str> =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST).collect();
    if is_reserved_name(&stem) { format!("my-{stem}") } else { stem }
}
