//! A level file, divided at its grid.

use std::ops::Range;

use super::file_line::FileLine;
use super::notation::Notation;

pub(super) struct FileSections<'a> {
    pub notation: Notation,
    /// Prose, and any header.
    pub above: &'a [FileLine<'a>],
    /// The grid.
    pub rows: &'a [FileLine<'a>],
    /// The settings.
    pub below: &'a [FileLine<'a>],
}

impl<'a> FileSections<'a> {
    pub fn new(notation: Notation, lines: &'a [FileLine<'a>], rows: Range<usize>) -> Self {
        Self { notation, above: &lines[..rows.start], below: &lines[rows.end..], rows: &lines[rows] }
    }
}
