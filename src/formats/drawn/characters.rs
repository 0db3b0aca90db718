//! A drawing's characters, by line and column.

use crate::formats::error::ReadError;
use crate::formats::file_line::{FileLine, LineKind, as_a_letter};

/// Without its indentation, and in upper case.
pub(super) struct Characters<'a> {
    lines: &'a [FileLine<'a>],
    indent: usize,
    pub rows: Vec<Vec<char>>,
}

impl<'a> Characters<'a> {
    pub fn new(lines: &'a [FileLine<'a>]) -> Self {
        let written = lines.iter().filter(|line| line.kind != LineKind::Blank);
        let indent = written.map(FileLine::indent).min().unwrap_or_default();
        let row = |line: &FileLine<'_>| line.text.trim_end().chars().skip(indent).map(as_a_letter).collect();
        Self { lines, indent, rows: lines.iter().map(row).collect() }
    }

    /// A line that stops short ends in spaces.
    pub fn at(&self, line: usize, column: usize) -> char {
        self.rows[line].get(column).copied().unwrap_or(' ')
    }

    pub fn last_line(&self) -> usize {
        self.rows.len() - 1
    }

    /// The lines that have a character of some kind.
    pub fn lines_with(&self, test: impl Fn(char) -> bool) -> Vec<usize> {
        (0..self.rows.len()).filter(|&line| self.rows[line].iter().any(|&c| test(c))).collect()
    }

    /// The columns that have a character of some kind.
    pub fn columns_with(&self, test: impl Fn(char) -> bool) -> Vec<usize> {
        let mut has_one = vec![false; self.rows.iter().map(Vec::len).max().unwrap_or_default()];
        for (column, &c) in self.rows.iter().flat_map(|row| row.iter().enumerate()) {
            has_one[column] |= test(c);
        }
        (0..has_one.len()).filter(|&column| has_one[column]).collect()
    }

    pub fn error_at(&self, line: usize, column: usize, cause: impl AsRef<str>) -> ReadError {
        self.lines[line].error_at_offset(self.indent + column, cause)
    }
}
