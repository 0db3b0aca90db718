//! A file's lines, each sorted by what it could be before any form is known.

use super::ReadError;
use crate::maze::{Grid, MAX_SIDE};

/// Room for a treasure line for every location of the largest dungeon.
const MAX_LINES: usize = 1_100_000;
/// More than the largest grid and any prose above it. Looking for a grid in more would take seconds.
const MAX_TEXT_LINES: usize = 10_000;
const MAX_TEXT_BYTES: usize = 10 * 1024 * 1024;
/// Several times the longest row of any form.
const MAX_LINE_BYTES: usize = 32 * 1024;

/// What a spreadsheet puts between cells.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    /// What the classic games print round a maze, or a chat puts round a paste.
    Classic,
    /// One word and a colon.
    Setting,
    /// A row of a grid, or prose.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub kind: Kind,
}

impl<'a> Line<'a> {
    /// An error at `offset` characters into this line.
    pub fn fault(&self, offset: usize, cause: impl AsRef<str>) -> ReadError {
        ReadError::new(cause).at(self.number, self.text, offset)
    }

    /// An error at `part`, which is a slice of this line.
    pub fn fault_at(&self, part: &str, cause: impl AsRef<str>) -> ReadError {
        self.fault(self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()].chars().count(), cause)
    }

    /// An error about the whole line.
    pub fn error(&self, cause: impl AsRef<str>) -> ReadError {
        self.fault_at(self.text.trim_start(), cause)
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
    pub fn words(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.text.split(is_separator).map(|word| word.trim_matches('"')).filter(|word| !word.is_empty())
    }

    /// Whether this could give a grid's size: it starts with two numbers, and is not a row of 0 and 1.
    pub fn is_size_line(&self) -> bool {
        let numbers = self.words().take(2).filter(|word| is_number(word)).count();
        numbers == 2 && self.words().count() <= 4 && self.words().any(|word| !matches!(word, "0" | "1"))
    }
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `has_named_wall` says that anything may be floor, a row of dashes included.
pub(super) fn split(text: &str, has_named_wall: bool) -> Result<Vec<Line<'_>>, ReadError> {
    let too_large = |what| {
        format!("{what} than any level has: a grid is limited to 1,024 x 1,024, a coin maze to 64 x 64")
    };
    let mut lines = Vec::new();
    let (mut in_solution, mut text_lines, mut text_bytes) = (false, 0, 0);
    for (number, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let mut line = Line { number, text, kind: Kind::Text };
        if number > MAX_LINES {
            return Err(ReadError::new(too_large("there are more lines")));
        }
        if text.len() > MAX_LINE_BYTES {
            return Err(line.error(too_large("this line has more characters")));
        }
        let heading = |start: &str| {
            text.trim_start().get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
        };
        in_solution |= heading("Congratulations! I found a solution");
        let is_rule =
            !has_named_wall && text.trim().len() >= 3 && text.trim().bytes().all(|byte| byte == b'-');
        if text.chars().all(is_separator) {
            line.kind = Kind::Blank;
        } else if in_solution || is_rule || heading("```") || CLASSIC_HEADINGS.into_iter().any(heading) {
            line.kind = Kind::Classic;
        } else if line.setting().is_some() {
            line.kind = Kind::Setting;
        } else {
            (text_lines, text_bytes) = (text_lines + 1, text_bytes + text.trim().len());
            if text_lines > MAX_TEXT_LINES || text_bytes > MAX_TEXT_BYTES {
                return Err(ReadError::new(too_large("there are more rows or tiles")));
            }
        }
        in_solution &= !heading("The amount of coins collected");
        lines.push(line);
    }
    Ok(lines)
}

const CLASSIC_HEADINGS: [&str; 7] = [
    "******Maze #",
    "Start drawing the maze",
    "The maze is as below",
    "Sorry, no solution",
    "Dungeon Initial State",
    "Start Location:",
    "End Location:",
];

/// Refuses a grid past its limit. `what` names the kind of level that the limit is for.
pub(super) fn check_size(grid: Grid, most: usize, what: &str) -> Result<(), ReadError> {
    let limit = if most == MAX_SIDE { "1,024".to_owned() } else { most.to_string() };
    if grid.rows > most || grid.cols > most {
        return Err(ReadError::new(format!(
            "the grid is {grid}, but {what} is limited to {limit} x {limit}"
        )));
    }
    Ok(())
}

/// The width that most rows have, or an error at the first row of another. `unit` is what is counted.
pub(super) fn common_width<'a>(
    rows: impl Iterator<Item = (&'a Line<'a>, usize)>,
    unit: &str,
) -> Result<usize, ReadError> {
    let rows: Vec<_> = rows.collect();
    let popularity = |&width: &usize| rows.iter().filter(|row| row.1 == width).count();
    let width = rows.iter().rev().map(|row| row.1).max_by_key(popularity).unwrap_or_default();
    match rows.iter().find(|row| row.1 != width) {
        Some((line, found)) => {
            let cause = format!("ragged rows: this one has {found} {unit}, and the others have {width}");
            Err(line.fault(line.length(), cause))
        }
        None => Ok(width),
    }
}
