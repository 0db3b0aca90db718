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

/// Two to four numbers to a line, on many lines, with more kinds of digit than a wall and a floor.
pub(super) fn is_a_table_of_places(rows: &[Vec<char>]) -> bool {
    let cols = rows.first().map_or(0, Vec::len);
    let is_long_and_narrow = (2..=4).contains(&cols) && rows.len() > 2 * (cols - 1);
    if !is_long_and_narrow {
        return false;
    }
    let count = |digit: char| rows.iter().flatten().filter(|&&letter| letter == digit).count();
    let kinds = ('0'..='9').filter(|&digit| count(digit) > 0).count();
    // A maze may have a 2 for its start and a 3 for its goal.
    let beyond_marks = ('2'..='9').map(count).sum::<usize>() > 2 || cols == 2;
    kinds > 2 && beyond_marks
}

/// Whether the rows of a maze with a named wall are digits, among which punctuation only separates.
pub(super) fn is_punctuated_digits(rows: &[FileLine<'_>]) -> bool {
    let has = |wanted: char| rows.iter().any(|row| row.text.contains(wanted));
    let kinds_of_digit = ('0'..='9').filter(|&digit| has(digit)).count();
    let has_other_floor = !has('0') && rows.iter().any(|row| row.text.trim().contains("  "));
    kinds_of_digit > 1 && !has('#') && !has_other_floor && (has('0') && has('1') || is_a_grid_of_digits(rows))
}
