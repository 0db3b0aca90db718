//! Tells a grid of digits from a coin maze and from a table of numbers.

use super::file_line::{FileLine, is_separator};

pub(super) const BRACKETS: &str = "[]{}()";

/// The words of a row, without its brackets.
fn cells<'a>(row: &FileLine<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    row.text.split(|c| is_separator(c) || BRACKETS.contains(c) || c == '"').filter(|word| !word.is_empty())
}

/// Whether each row is written with nothing between its tiles.
fn is_unspaced(rows: &[FileLine<'_>]) -> bool {
    rows.iter().all(|row| cells(row).count() == 1)
}

/// A 0 that is part of a pile, as in 10, does not count.
pub(super) fn has_a_zero_tile(rows: &[FileLine<'_>]) -> bool {
    let is_unspaced = is_unspaced(rows);
    rows.iter().flat_map(cells).any(|cell| cell == "0" || (is_unspaced && cell.contains('0')))
}

/// One digit to a tile, and not a list of places.
pub(super) fn is_a_grid_of_digits(rows: &[FileLine<'_>]) -> bool {
    // A size line and the numbers after it are no rows.
    let width = rows.last().map(|row| cells(row).count());
    let rows = &rows[rows.iter().take_while(|row| Some(cells(row).count()) != width).count()..];
    let is_one_to_a_tile = is_unspaced(rows) || rows.iter().flat_map(cells).all(|cell| cell.len() == 1);
    let letters: Vec<Vec<char>> = rows.iter().map(|row| cells(row).flat_map(str::chars).collect()).collect();
    !rows.is_empty() && is_one_to_a_tile && !is_a_table_of_places(&letters)
}

/// Pairs of numbers, one under the other.
pub(super) fn is_a_table_of_places(rows: &[Vec<char>]) -> bool {
    let is_a_pair = |row: &Vec<char>| row.len() == 2 && row.iter().all(char::is_ascii_digit);
    rows.len() > 2 && rows.iter().all(is_a_pair) && rows.iter().flatten().any(|&digit| digit > '1')
}

/// Whether the rows of a maze with a named wall are digits, among which punctuation only separates.
pub(super) fn is_punctuated_digits(rows: &[FileLine<'_>]) -> bool {
    let has = |wanted: char| rows.iter().any(|row| row.text.contains(wanted));
    let kinds_of_digit = ('0'..='9').filter(|&digit| has(digit)).count();
    let has_other_floor = !has('0') && rows.iter().any(|row| row.text.trim().contains("  "));
    kinds_of_digit > 1 && !has('#') && !has_other_floor && (has('0') && has('1') || is_a_grid_of_digits(rows))
}
