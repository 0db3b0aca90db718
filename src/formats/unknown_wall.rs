//! What to say of a grid whose wall is none that we know.

use std::collections::BTreeMap;

use super::error::ReadError;
use super::file_line::{FileLine, LineKind, is_separator};
use super::strokes::is_a_line;

/// A character that comes no more often than this is taken for a start or a goal.
const MOST_OF_A_MARK: usize = 2;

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

/// `--wall` makes all else floor, so it is suggested only where there is one kind of wall and one of floor.
pub(super) fn ask_for_the_wall(rows: &[Vec<char>]) -> ReadError {
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for &letter in rows.iter().flatten().filter(|&&letter| letter != ' ') {
        *counts.entry(letter).or_default() += 1;
    }
    let has_spaces_for_floor = rows.iter().any(|row| row.windows(2).any(|pair| pair == [' ', ' ']));
    let common: Vec<char> =
        counts.iter().filter(|&(_, &count)| count > MOST_OF_A_MARK).map(|(&letter, _)| letter).collect();
    let is_lines = common.iter().filter(|&&c| is_a_line(c)).count() > 1;
    // Digits that could be a grid have been taken for one, so these are numbers.
    let is_numbers = common.iter().all(char::is_ascii_digit) && !has_spaces_for_floor;
    let is_plain = common.len() + usize::from(has_spaces_for_floor) <= 2 && !is_lines && !is_numbers;
    let covered: usize = common.iter().map(|letter| counts[letter]).sum();
    let is_a_grid =
        rows.len() > 2 && 2 * covered > counts.values().sum() && !common.iter().any(|c| c.is_control());
    let on_the_edge = |letter: &&char| rows.iter().filter(|row| row.first() == Some(letter)).count();
    match common.iter().filter(|&&letter| letter != '.').max_by_key(on_the_edge) {
        Some(&wall) if is_plain && is_a_grid => ReadError::unknown_form().unless_read_with_wall(
            wall,
            format!("its wall is none of # X * % █: if it is {wall:?}, say so with --wall '{wall}'"),
        ),
        _ => ReadError::unknown_form(),
    }
}

pub(super) fn ask_which_digit(letters: impl Iterator<Item = char>) -> ReadError {
    let some_digit = letters.filter(char::is_ascii_digit).max().unwrap_or('0');
    let cause = "in a grid of digits any may be the wall: say which with --wall, as in --wall 1 or --wall 0";
    ReadError::unknown_form().unless_read_with_wall(some_digit, cause.to_owned())
}
