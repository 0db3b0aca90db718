//! A pack as one text: a level code on each line, among blank lines and `#` comments.
//!
//! Mail and chat programs break, quote and indent lines. A code's checksum says where it ends, so all that is undone.

use super::codes::{is_code_shaped, is_level_code_shaped, is_whole_level_code};
use super::text::printable;

pub const MAX_PACK_BYTES: usize = 1024 * 1024;
const MAX_PACK_LEVELS: usize = 1000;
/// The comment that names a pack. It also tells a pack of one level from a lone code.
const HEADING: &str = "# Mazeward pack:";
/// How many lines after a broken code may look like more of it, as "Best wishes" does. Each costs a checksum.
const MOST_LOOKALIKES: usize = 20;

#[derive(Debug, thiserror::Error)]
pub enum PackTooLarge {
    #[error("this pack is larger than the limit of 1 MiB: split it")]
    Bytes,
    #[error("this pack has more than the limit of 1,000 levels, counting any bad lines: split it")]
    Levels,
}

/// Its codes are not unpacked, since most readers want only one of them.
pub struct PackText {
    pub name: Option<String>,
    pub entries: Vec<PackEntry>,
}

/// A code, or a line that should have been one.
pub struct PackEntry {
    /// Where it starts, from 1.
    pub line: usize,
    pub code: Option<String>,
}

impl PackText {
    /// `None` if no line starts a level code.
    pub fn read(text: &str) -> Result<Option<Self>, PackTooLarge> {
        if !bare_lines(text).map(without_comment).any(starts_a_code) {
            return Ok(None);
        }
        if text.len() > MAX_PACK_BYTES {
            return Err(PackTooLarge::Bytes);
        }
        let name = bare_lines(text).find_map(|line| line.strip_prefix(HEADING));
        let numbered = (1..).zip(bare_lines(text).map(without_comment));
        let lines: Vec<(usize, &str)> = numbered.filter(|(_, line)| !line.is_empty()).collect();
        Ok(Some(Self { name: name.map(|name| printable(name.trim())), entries: entries_of(&lines)? }))
    }

    /// The code, if the text is one level and no pack.
    pub fn lone_code(&self) -> Option<&str> {
        match (&self.name, self.entries.as_slice()) {
            (None, [entry]) => entry.code.as_deref(),
            _ => None,
        }
    }

    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter_map(|entry| entry.code.as_deref())
    }
}

/// `levels` has the title and the code of each.
pub fn write_pack(name: &str, levels: &[(String, String)]) -> Result<String, PackTooLarge> {
    if levels.len() > MAX_PACK_LEVELS {
        return Err(PackTooLarge::Levels);
    }
    let mut text = format!("{HEADING} {}\n", printable(name));
    text += "# To play it, paste all of this into Mazeward's title menu.\n";
    for (number, (title, code)) in (1..).zip(levels) {
        text += &format!("\n# {number}. {}\n{code}\n", printable(title));
    }
    if text.len() > MAX_PACK_BYTES { Err(PackTooLarge::Bytes) } else { Ok(text) }
}

/// Without the quoting and indentation of mail and chat. A terminal pastes a line break as a carriage return.
fn bare_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '>' | '`' | '"' | '\u{feff}' | '\u{200b}');
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.map(move |line| line.trim_matches(is_padding))
}

fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before.trim_end())
}

fn starts_a_code(line: &str) -> bool {
    is_level_code_shaped(line) && is_code_shaped(line)
}

/// The colon is that of a share code, which is broken over lines as any other is.
fn may_continue_a_code(line: &str) -> bool {
    let is_of_a_code = |c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || "-_:".contains(c);
    !starts_a_code(line) && line.chars().all(is_of_a_code)
}

fn entries_of(mut lines: &[(usize, &str)]) -> Result<Vec<PackEntry>, PackTooLarge> {
    let mut entries = Vec::new();
    while let Some(&(line, text)) = lines.first() {
        if entries.len() == MAX_PACK_LEVELS {
            return Err(PackTooLarge::Levels);
        }
        let is_a_code = starts_a_code(text);
        let (own, later) = lines.split_at(if is_a_code { lines_of_first_code(lines) } else { 1 });
        entries.push(PackEntry { line, code: is_a_code.then(|| joined(own)) });
        lines = later;
    }
    Ok(entries)
}

/// A damaged code takes every line that might be its own, and so is named once.
fn lines_of_first_code(lines: &[(usize, &str)]) -> usize {
    let most = 1 + lines[1..].iter().take_while(|(_, line)| may_continue_a_code(line)).count();
    let is_its_end = |&count: &usize| {
        let has_moves = lines.get(count).is_some_and(|(_, next)| next.starts_with(':'));
        !has_moves && is_whole_level_code(&joined(&lines[..count]))
    };
    let longer = (2..=most).rev().take(MOST_LOOKALIKES + 1);
    std::iter::once(1).chain(longer).find(is_its_end).unwrap_or(most)
}

fn joined(lines: &[(usize, &str)]) -> String {
    lines.iter().flat_map(|(_, line)| line.split_whitespace()).collect()
}
