//! A level file, divided at its grid.

use std::ops::Range;

use super::file_line::{FileLine, LineKind};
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

    /// Whether the grid is so little of the file that it may be some prose which happens to fit.
    pub fn is_a_scrap(&self) -> bool {
        let length = |lines: &[FileLine<'_>]| -> usize {
            lines.iter().filter(|line| line.kind == LineKind::Text).map(|line| line.text.trim().len()).sum()
        };
        let prose_lines =
            self.above.iter().chain(self.below).filter(|line| line.kind == LineKind::Text).count();
        self.rows.len() < 3 && prose_lines > 1 && length(self.rows) < length(self.above) + length(self.below)
    }
}
