//! The lines of a level file, and the checks of its size and shape that all readers share.

use super::error::{ReadError, quoted};
use crate::maze::{Grid, MAX_CELLS, MAX_SIDE};

/// Room for a treasure line for every location of the largest dungeon.
const MAX_LINES: usize = 1_100_000;
/// More than the longest row of any notation.
pub(super) const MAX_LINE_BYTES: usize = 32 * 1024;

/// Every line is text, until an importer says otherwise.
pub(super) fn numbered_lines(file: &str) -> Result<Vec<FileLine<'_>>, ReadError> {
    let mut lines = Vec::new();
    // A carriage return on its own ends a line too.
    for (number, text) in (1..).zip(file.lines().flat_map(|line| line.split('\r'))) {
        if number > MAX_LINES {
            return Err(too_large("there are more lines"));
        }
        let line = FileLine { number, text, kind: LineKind::Text };
        if text.len() > MAX_LINE_BYTES {
            return Err(too_long(&line));
        }
        lines.push(line);
    }
    Ok(lines)
}

fn too_long(line: &FileLine<'_>) -> ReadError {
    const LINE_LIMIT: &str = "a line is limited to 32,768 bytes";
    line.error(match line.setting() {
        Some((name, _)) => format!("the setting {} is too long: {LINE_LIMIT}", quoted(name)),
        None => format!("this line is too long: {LINE_LIMIT}, and {GRID_LIMIT}"),
    })
}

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
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) const GRID_LIMIT: &str = "a grid is limited to 2,048 a side and 1,048,576 cells";

pub(super) fn check_size(grid: Grid) -> Result<(), ReadError> {
    if grid.rows <= MAX_SIDE && grid.cols <= MAX_SIDE && grid.area() <= MAX_CELLS {
        return Ok(());
    }
    Err(ReadError::new(format!("the grid is {grid}, but {GRID_LIMIT}")))
}

/// For a file that is refused before its grid is found.
pub(super) fn too_large(what: &str) -> ReadError {
    ReadError::new(format!("{what} than any level has: {GRID_LIMIT}, a coin maze to 64 x 64"))
}

/// The width of each row of a grid, in whatever unit its notation counts.
pub(super) struct RowWidths<'a>(Vec<(&'a FileLine<'a>, usize)>);

impl<'a> RowWidths<'a> {
    pub fn new(rows: impl Iterator<Item = (&'a FileLine<'a>, usize)>) -> Self {
        Self(rows.collect())
    }

    pub fn measure(
        rows: impl IntoIterator<Item = &'a FileLine<'a>>,
        width: impl Fn(&FileLine<'a>) -> usize,
    ) -> Self {
        Self::new(rows.into_iter().map(|line| (line, width(line))))
    }

    pub fn widest(&self) -> usize {
        self.widths().max().unwrap_or_default()
    }

    /// Refuses the first row that is not as wide as most are. `unit` is what was counted.
    pub fn check_equal(&self, unit: &str) -> Result<(), ReadError> {
        let usual = self.most_common();
        for &(line, width) in &self.0 {
            if width != usual {
                let cause = format!("ragged rows: this one has {width} {unit}, and the others have {usual}");
                return Err(line.error_at_offset(line.length(), cause));
            }
        }
        Ok(())
    }

    fn most_common(&self) -> usize {
        let rows_of_width = |&wanted: &usize| self.widths().filter(|&width| width == wanted).count();
        // `max_by_key` takes the last of equals, so going backward lets the topmost row win a tie.
        self.widths().rev().max_by_key(rows_of_width).unwrap_or_default()
    }

    fn widths(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.0.iter().map(|&(_, width)| width)
    }
}
