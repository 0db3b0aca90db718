//! Finds the ranges of lines that could be a grid in one notation.

use std::ops::Range;

use super::file_line::{FileLine, LineKind};
use super::notation::{Notation, is_row_of_basic_dragon_tiles};
use super::strokes::{is_bare_post, is_joint};

/// Blank lines or a title may come between it and its grid.
const MOST_LINES_BELOW_A_SIZE_LINE: usize = 4;

/// Each range starts and ends with a row, and takes in the gaps that such a grid can have.
pub(super) fn row_ranges(notation: &Notation, lines: &[FileLine<'_>]) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if !notation.fit(line).is_row() {
            continue;
        }
        if let Some(last) = ranges.last_mut()
            && belong_together(notation, &lines[last.end - 1], &lines[last.end..index], line)
        {
            last.end = index + 1;
        } else {
            ranges.push(index..index + 1);
        }
    }
    match notation {
        Notation::Dragon => ranges.into_iter().filter_map(|range| without_titles(lines, range)).collect(),
        Notation::Drawn => ranges.into_iter().map(|range| without_ornaments(lines, range)).collect(),
        _ => ranges,
    }
}

/// A drawing begins with the kind of post that it ends with, so a rule or a frame of another kind is not part of it.
fn without_ornaments(lines: &[FileLine<'_>], range: Range<usize>) -> Range<usize> {
    let last = lines[range.end - 1].text;
    let is_post = if last.contains(is_joint) { is_joint } else { is_bare_post };
    let first = range.clone().find(|&index| lines[index].text.contains(is_post));
    first.filter(|_| last.contains(is_post)).unwrap_or(range.start)..range.end
}

/// With C, P, G and O among the tiles, many a title is all tiles, such as "Hedgehog".
fn without_titles(lines: &[FileLine<'_>], range: Range<usize>) -> Option<Range<usize>> {
    let above = &lines[..range.start];
    let size_line = above.iter().rev().take(MOST_LINES_BELOW_A_SIZE_LINE).find(|line| line.is_size_line());
    let stated_rows = size_line.and_then(|line| line.words().next()?.parse().ok()).unwrap_or(0);
    let is_first_row = |&index: &usize| {
        let line = &lines[index];
        let is_as_wide =
            lines[index + 1..range.end].first().is_none_or(|next| next.length() == line.length());
        let is_needed = range.end - index == stated_rows && line.kind == LineKind::Text;
        is_row_of_basic_dragon_tiles(line) || (is_as_wide && (is_needed || !is_like_a_word(line.text)))
    };
    Some(range.clone().find(is_first_row)?..range.end)
}

/// It has both capitals and small letters, or else nothing like walls or floor.
fn is_like_a_word(text: &str) -> bool {
    let has_both_cases = text.contains(char::is_uppercase) && text.contains(char::is_lowercase);
    let has_walls_or_floor = text.contains(['#', '.']) || text.matches(['X', 'x']).count() > 1;
    has_both_cases || !has_walls_or_floor
}

/// Whether two rows, and the lines between them, are parts of one grid.
fn belong_together(
    notation: &Notation,
    upper: &FileLine<'_>,
    between: &[FileLine<'_>],
    lower: &FileLine<'_>,
) -> bool {
    let widths_match = || notation.width(upper) == notation.width(lower);
    let upper_is_all_tiles = || notation.fit(upper).is_all_tiles();
    let gap_is_blank = || between.iter().all(|line| line.kind == LineKind::Blank);
    match (notation, between) {
        (_, []) => true,
        // A garbled row. Taking it in lets the reader point at it.
        (_, [line]) if line.kind != LineKind::Blank => line.kind != LineKind::Decoration && widths_match(),
        // The line between two rows is blank if no passage joins them.
        (Notation::Dungeon, [_]) => widths_match() || (upper_is_all_tiles() && upper.text.contains("--")),
        (Notation::Drawn, [_]) => widths_match(),
        // A spreadsheet's empty rows.
        (Notation::Coin, _) => gap_is_blank() && widths_match() && upper_is_all_tiles(),
        // Rows of nothing but floor, which a maze with walls down its sides cannot have.
        (Notation::Tiles { .. }, _) => {
            let has_wall = upper.text.contains(|c| notation.is_wall(c));
            let has_side_walls =
                has_wall_at_both_ends(notation, upper) && has_wall_at_both_ends(notation, lower);
            let is_banner = notation.is_all_wall(upper) && !widths_match();
            gap_is_blank() && upper_is_all_tiles() && has_wall && !has_side_walls && !is_banner
        }
        _ => false,
    }
}

fn has_wall_at_both_ends(notation: &Notation, line: &FileLine<'_>) -> bool {
    let text = line.text.trim();
    text.starts_with(|c| notation.is_wall(c)) && text.ends_with(|c| notation.is_wall(c))
}
