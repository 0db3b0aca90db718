//! What to say of a grid whose wall is none that we know.

use std::collections::BTreeMap;

use super::error::ReadError;
use super::file_line::{FileLine, LineKind, is_separator};
use super::strokes::is_a_line;

/// A character that comes no more often than this is taken for a start or a goal.
const MOST_OF_A_MARK: usize = 2;
/// Fewer lines than this are often of one length by chance.
const LEAST_ROWS: usize = 3;

/// The grid would be the last paragraph of `lines`.
pub(super) fn explain_no_grid(lines: &[FileLine<'_>]) -> ReadError {
    let is_text = |line: &&FileLine<'_>| line.kind == LineKind::Text;
    let paragraph = || lines.iter().rev().skip_while(|line| !is_text(line)).take_while(is_text);
    let width = paragraph().next().map(FileLine::length);
    let rows = paragraph().filter(|line| Some(line.length()) == width);
    let letters = |line: &FileLine<'_>| {
        line.text.trim().to_ascii_uppercase().chars().filter(|&c| c == ' ' || !is_separator(c)).collect()
    };
    ask_for_the_wall(&rows.map(letters).collect::<Vec<_>>())
}

pub(super) fn ask_for_the_wall(rows: &[Vec<char>]) -> ReadError {
    let Some(wall) = likely_wall(rows) else { return ReadError::unknown_form() };
    let advice = format!("its wall is none of # X * % █: if it is {wall:?}, say so with --wall '{wall}'");
    ReadError::unknown_form().unless_read_with_wall(wall, advice)
}

/// `--wall` makes all else floor, so there must be just one kind of wall and one of floor.
fn likely_wall(rows: &[Vec<char>]) -> Option<char> {
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for &letter in rows.iter().flatten().filter(|&&letter| letter != ' ') {
        *counts.entry(letter).or_default() += 1;
    }
    let letters: usize = counts.values().sum();
    counts.retain(|_, count| *count > MOST_OF_A_MARK);
    let tiles: usize = counts.values().sum();
    if rows.len() < LEAST_ROWS || 2 * tiles <= letters {
        return None;
    }

    let kinds = || counts.keys().copied();
    let has_spaces_for_floor = rows.iter().any(|row| row.windows(2).any(|pair| pair == [' ', ' ']));
    let has_too_many_kinds = counts.len() + usize::from(has_spaces_for_floor) > 2;
    let has_two_walls = kinds().filter(|&kind| is_a_line(kind)).count() > 1;
    // Digits that could be a grid have been taken for one, so these are numbers.
    let is_numbers = kinds().all(|kind| kind.is_ascii_digit()) && !has_spaces_for_floor;
    if has_too_many_kinds || has_two_walls || is_numbers || kinds().any(char::is_control) {
        return None;
    }
    let rows_that_start_with = |kind: &char| rows.iter().filter(|row| row.first() == Some(kind)).count();
    kinds().filter(|&kind| kind != '.').max_by_key(rows_that_start_with)
}

pub(super) fn ask_which_digit(letters: impl Iterator<Item = char>) -> ReadError {
    let some_digit = letters.filter(char::is_ascii_digit).max().unwrap_or('0');
    let cause = "in a grid of digits any may be the wall: say which with --wall, as in --wall 1 or --wall 0";
    ReadError::unknown_form().unless_read_with_wall(some_digit, cause.to_owned())
}
