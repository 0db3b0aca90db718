//! Why a file is not a level.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::text::printable;
use crate::maze::Cell;
use crate::modes::BrokenLimit;

/// The most characters shown on either side of the offending column.
const CONTEXT: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    cause: String,
    excerpt: Option<Excerpt>,
    asks_for_an_option: bool,
    /// A wall that might read the file, and the cause to give if it does.
    wall_to_try: Option<Box<(char, String)>>,
}

/// Where an error is, and the text on either side of it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl ReadError {
    pub(super) fn new(cause: impl AsRef<str>) -> Self {
        Self { cause: printable(cause.as_ref()), excerpt: None, asks_for_an_option: false, wall_to_try: None }
    }

    pub(super) fn unknown_form() -> Self {
        Self::new(
            "this is not a maze in any known form. Those are: Mazeward's own levels; grids of tiles or digits; \
             drawings with posts, box characters or underscores; hex walls; rows in brackets; Moving AI maps; \
             and PNG pictures",
        )
    }

    pub(super) fn unless_read_with_wall(self, wall: char, better_cause: String) -> Self {
        Self { wall_to_try: Some(Box::new((wall, better_cause))), ..self }
    }

    /// Settles the cause of an error that has a wall to try.
    pub(super) fn suggesting_a_wall_if(mut self, can_read: impl FnOnce(char) -> bool) -> Self {
        match self.wall_to_try.take().map(|attempt| *attempt) {
            Some((wall, cause)) if can_read(wall) => {
                Self { cause: printable(&cause), ..self.asking_for_an_option() }
            }
            _ => self,
        }
    }

    /// Marks an error whose message tells the player to give `--from`, `--to` or `--wall`.
    pub(super) fn asking_for_an_option(self) -> Self {
        Self { asks_for_an_option: true, ..self }
    }

    pub fn asks_for_an_option(&self) -> bool {
        self.asks_for_an_option
    }

    /// `line` counts from 1, and `offset` is a count of characters into `text`.
    pub(super) fn at(self, line: usize, text: &str, offset: usize) -> Self {
        let part = |from: usize, len| printable(&text.chars().skip(from).take(len).collect::<String>());
        let from = offset.saturating_sub(CONTEXT);
        let excerpt = Excerpt {
            line,
            column: offset + 1,
            before: part(from, offset - from),
            after: part(offset, CONTEXT),
        };
        Self { excerpt: Some(excerpt), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Excerpt { line, column, before, after }) = &self.excerpt else {
            return f.write_str(&self.cause);
        };
        writeln!(f, "line {line}, column {column}: {}", self.cause)?;
        writeln!(f, "    {before}{}", after.trim_end())?;
        write!(f, "    {}^", " ".repeat(before.width()))
    }
}

impl std::error::Error for ReadError {}

impl From<BrokenLimit> for ReadError {
    fn from(broken: BrokenLimit) -> Self {
        Self::new(broken.cause)
    }
}

/// A piece of a file, cut short so that a message can hold it.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(CONTEXT).collect();
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    format!("\"{shown}{ellipsis}\"")
}

/// Notes where a piece is, of which a level may have only one. `error` makes the error for a second.
pub(super) fn place_once(
    piece: &mut Option<Cell>,
    cell: Cell,
    name: &str,
    error: impl FnOnce(String) -> ReadError,
) -> Result<(), ReadError> {
    if piece.is_some() {
        return Err(error(format!("a second {name}: a level may have only one")));
    }
    *piece = Some(cell);
    Ok(())
}
