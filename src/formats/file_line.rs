//! One line of a level file.

use super::error::ReadError;

/// What a spreadsheet puts between cells.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

/// A character as a tile or a mark. Mazes copied from web pages have no-break spaces.
pub(super) fn as_a_letter(c: char) -> char {
    if c == '\u{a0}' { ' ' } else { c.to_ascii_uppercase() }
}

/// What a line could be, before the file's notation is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Blank,
    /// What the classic games print round a maze, or a chat puts round a paste.
    Decoration,
    /// One word and a colon.
    Setting,
    /// A row of a grid, or prose.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct FileLine<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    pub kind: LineKind,
}

impl<'a> FileLine<'a> {
    /// An error at `offset` characters into this line.
    pub fn error_at_offset(&self, offset: usize, cause: impl AsRef<str>) -> ReadError {
        ReadError::new(cause).at(self.number, self.text, offset)
    }

    /// An error at `part`, which is a slice of this line.
    pub fn error_at(&self, part: &str, cause: impl AsRef<str>) -> ReadError {
        let bytes_before = part.as_ptr().addr() - self.text.as_ptr().addr();
        let offset = self.text[..bytes_before].chars().count();
        self.error_at_offset(offset, cause)
    }

    /// An error about the whole line.
    pub fn error(&self, cause: impl AsRef<str>) -> ReadError {
        self.error_at(self.text.trim_start(), cause)
    }

    /// In characters, without the white space at its end.
    pub fn length(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    pub fn indent(&self) -> usize {
        self.text.chars().take_while(|c| c.is_whitespace()).count()
    }

    /// The name and value of a setting.
    pub fn setting(&self) -> Option<(&'a str, &'a str)> {
        let (name, value) = self.text.split_once(':')?;
        let name = name.trim();
        let is_word = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphabetic() || "-_".contains(c));
        is_word.then(|| (name, value.trim()))
    }

    /// The words of a line, which a spreadsheet may have put in quotes.
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(is_separator).map(|word| word.trim_matches('"')).filter(|word| !word.is_empty())
    }

    /// Whether this could give a grid's size: it starts with two numbers, and is not a row of 0 and 1.
    pub fn is_size_line(&self) -> bool {
        let mut words = self.words();
        let starts_with_two_numbers =
            words.next().is_some_and(is_number) && words.next().is_some_and(is_number);
        let is_zero_or_one = |word| matches!(word, "0" | "1");
        starts_with_two_numbers && self.words().count() <= 4 && !self.words().all(is_zero_or_one)
    }
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
