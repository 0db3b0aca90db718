//! A path as it is typed, pasted or dragged in, and as it is suggested.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::store::is_reserved_name;

const QUOTES: [char; 2] = ['"', '\''];
/// In bytes, with any escapes. A paste may be far longer, and is not searched to its end.
const LONGEST_PATH: usize = 8 * 1024;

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

/// The path, and all from the first ` --` that is not a quoted or escaped part of it.
pub(crate) fn split_at_options(text: &str) -> (&str, &str) {
    let is_shell_text = is_for_a_shell(text);
    let is_whole = |path: &str| {
        if is_shell_text {
            return shlex::split(path).is_some();
        }
        path.strip_prefix(QUOTES).is_none_or(|rest| rest.trim_end().ends_with(QUOTES))
    };
    let mut places = text.match_indices(" --").map(|(at, _)| at).take_while(|&at| at <= LONGEST_PATH);
    let end = places.find(|&at| is_whole(&text[..at]));
    text.split_at(end.unwrap_or(text.len()))
}

/// A name that is typed plainly, such as `Bob's maze.txt`, stays as it is.
fn unquoted(text: &str) -> String {
    match shlex::split(text).as_deref() {
        Some([word]) if is_for_a_shell(text) => word.clone(),
        _ => text.trim_matches(QUOTES).to_owned(),
    }
}

/// A backslash is part of the path on Windows, and before a letter or a digit, which no terminal escapes.
fn is_for_a_shell(text: &str) -> bool {
    let without_pairs = text.replace(r"\\", "");
    let mut escaped = without_pairs.split('\\').skip(1);
    let is_escaped =
        text.contains('\\') && !escaped.any(|rest| rest.starts_with(|c: char| c.is_ascii_alphanumeric()));
    !cfg!(windows) && (text.starts_with(QUOTES) || is_escaped)
}

/// `address` is what follows `file://`. Windows reaches another machine by its name, and elsewhere the name is
/// that of this machine.
fn path_of_address(address: &str) -> PathBuf {
    let address = percent_decode_str(address).decode_utf8_lossy();
    let (host, path) = address.split_at(address.find(['/', '\\']).unwrap_or_default());
    match host {
        _ if !cfg!(windows) => path.into(),
        "" | "localhost" => path.trim_start_matches(['/', '\\']).into(),
        drive if drive.ends_with(':') => address.as_ref().into(),
        _ => format!("//{address}").into(),
    }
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
