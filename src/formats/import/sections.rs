//! A file's lines, each with its kind, divided at the grid.

use std::ops::Range;

use super::notation::Notation;
use crate::formats::error::ReadError;
use crate::formats::lines::{FileLine, LineKind, is_number, is_separator, numbered_lines, too_large};
use crate::formats::native::settings::{LevelSettings, TEXT_SETTINGS, find_name};
use crate::formats::native::{coin, dragon, dungeon};

/// More than the largest grid and any prose above it. Looking for a grid in more would take seconds.
const MAX_TEXT_LINES: usize = 10_000;
const MAX_TEXT_CHARACTERS: usize = 10 * 1024 * 1024;

/// How the lines start that the classic games print round a maze.
const CLASSIC_HEADINGS: [&str; 7] = [
    "******Maze #",
    "Start drawing the maze",
    "The maze is as below",
    "Sorry, no solution",
    "Dungeon Initial State",
    "Start Location:",
    "End Location:",
];

// The classic coin game prints its solution as a second grid, between these two lines.
const SOLUTION_START: &str = "Congratulations! I found a solution";
const SOLUTION_END: &str = "The amount of coins collected";

const CODE_FENCE: &str = "```";

/// `has_named_wall` says that anything may be floor, a row of dashes included.
pub(super) fn split_lines(file: &str, has_named_wall: bool) -> Result<Vec<FileLine<'_>>, ReadError> {
    let mut lines = numbered_lines(file)?;
    let mut in_solution = false;
    let mut text_lines = 0;
    let mut text_characters = 0;
    for line in &mut lines {
        let text = line.text;
        if has_heading(text, SOLUTION_START) {
            in_solution = true;
        }
        line.kind = classify(line, in_solution, has_named_wall);
        if has_heading(text, SOLUTION_END) {
            in_solution = false;
        }

        if line.kind == LineKind::Text {
            text_lines += 1;
            text_characters += text.trim().chars().count();
            if text_lines > MAX_TEXT_LINES || text_characters > MAX_TEXT_CHARACTERS {
                return Err(too_large("there are more rows or tiles"));
            }
        }
    }
    Ok(lines)
}

impl FileLine<'_> {
    /// Whether this could give a grid's size: it starts with two numbers, and is not a row of 0 and 1.
    pub(super) fn is_size_line(&self) -> bool {
        let mut words = self.words();
        let starts_with_two_numbers =
            words.next().is_some_and(is_number) && words.next().is_some_and(is_number);
        let is_zero_or_one = |word| matches!(word, "0" | "1");
        starts_with_two_numbers && self.words().count() <= 4 && !self.words().all(is_zero_or_one)
    }
}

fn classify(line: &FileLine<'_>, in_solution: bool, has_named_wall: bool) -> LineKind {
    if line.text.chars().all(is_separator) {
        LineKind::Blank
    } else if in_solution || is_decoration(line.text, has_named_wall) {
        LineKind::Decoration
    } else if line.setting().is_some() {
        LineKind::Setting
    } else {
        LineKind::Text
    }
}

fn is_decoration(text: &str, has_named_wall: bool) -> bool {
    (!has_named_wall && is_row_of_dashes(text))
        || has_heading(text, CODE_FENCE)
        || CLASSIC_HEADINGS.into_iter().any(|heading| has_heading(text, heading))
}

fn is_row_of_dashes(text: &str) -> bool {
    let text = text.trim();
    text.len() >= 3 && text.bytes().all(|byte| byte == b'-')
}

/// Whether a line starts with `heading`, whatever its case and indentation.
fn has_heading(text: &str, heading: &str) -> bool {
    let start = text.trim_start().get(..heading.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(heading))
}

pub(crate) struct FileSections<'a> {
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

    pub fn settings(&self) -> Result<LevelSettings<'a>, ReadError> {
        check_no_setting_is_above(self.above)?;
        let lines =
            self.below.iter().filter(|line| !matches!(line.kind, LineKind::Blank | LineKind::Decoration));
        let of_its_game: &[&str] = match self.notation {
            Notation::Coin => &coin::SETTINGS,
            Notation::Dungeon => &dungeon::SETTINGS,
            Notation::Dragon => &dragon::SETTINGS,
            _ => &[],
        };
        LevelSettings::read(lines, of_its_game, self.notation.name())
    }

    /// Whether the grid is so little of the file that it may be some prose which happens to fit.
    pub fn is_a_scrap(&self) -> bool {
        let length = |lines: &[FileLine<'_>]| -> usize {
            lines.iter().filter(|line| line.kind == LineKind::Text).map(|line| line.text.trim().len()).sum()
        };
        let prose_lines =
            self.above.iter().chain(self.below).filter(|line| line.kind == LineKind::Text).count();
        let is_little = self.rows.len() < 3 && length(self.rows) < length(self.above) + length(self.below);
        // A Moving AI map is known by its header.
        is_little && prose_lines > 1 && self.notation != Notation::MovingAi
    }
}

/// The name of the setting that a line gives, if it is one that some level may have.
pub(super) fn known_setting(line: &FileLine<'_>) -> Option<&'static str> {
    let (written, _) = line.setting()?;
    [&TEXT_SETTINGS[..], &dungeon::SETTINGS, &dragon::SETTINGS]
        .into_iter()
        .find_map(|names| find_name(names, written))
}

/// A setting above the grid would be skipped as prose, and silently lost.
fn check_no_setting_is_above(above: &[FileLine<'_>]) -> Result<(), ReadError> {
    for line in above {
        let starts_with_a_place = |(_, value): (&str, &str)| value.starts_with(|c: char| c.is_ascii_digit());
        match known_setting(line) {
            // Above a grid this is a credit.
            None | Some("author") => {}
            // A line such as "Bridge: the sequel" is a title.
            Some("oil" | "bridge" | "thief") if !line.setting().is_some_and(starts_with_a_place) => {}
            Some(name) => return Err(line.error(format!("the setting \"{name}\" belongs below the grid"))),
        }
    }
    Ok(())
}
