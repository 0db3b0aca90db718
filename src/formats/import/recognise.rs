//! The one place that decides which lines of a file are its grid, and in what notation.
//!
//! Prose may stand above a grid but not below it, so the grid is the last range of rows before the
//! settings. Each notation finds its own such range, and the one that explains the most characters wins.

use std::collections::BTreeSet;
use std::ops::Range;

use super::forms::hex;
use super::notation::{Notation, TILE_WALLS, is_row_of_basic_dragon_tiles};
use super::sections::FileSections;
use super::size_line::Header;
use super::strokes::{is_bare_post, is_joint};
use super::wall_letters::WallLetters;
use crate::formats::error::ReadError;
use crate::formats::lines::{FileLine, LineKind, is_number};

/// A start and a goal.
const MOST_LINES_OF_PLACES: usize = 2;

/// `None` if nothing in the file is like a grid.
pub(super) fn recognise<'a>(
    lines: &'a [FileLine<'a>],
    wall: Option<WallLetters>,
) -> Result<Option<FileSections<'a>>, ReadError> {
    if lines.iter().all(|line| line.kind == LineKind::Blank) {
        return Err(ReadError::new("it is empty"));
    }
    if wall.is_none()
        && let Some(header) = lines.iter().position(|line| has_words(line, &["type", "octile"]))
    {
        return moving_ai_sections(lines, header).map(Some);
    }

    let text_end = index_after_last(lines, |line| line.kind == LineKind::Text);
    let notations = match wall {
        Some(wall) => vec![named_wall_notation(&lines[..text_end], wall)],
        None => unaided_notations(),
    };
    let hex_rows = if wall.is_none() { hex::find(&lines[..text_end]) } else { None };
    let hex = hex_rows.map(|rows| {
        let evidence = lines[rows.clone()].iter().flat_map(FileLine::words).map(str::len).sum();
        Candidate { notation: &Notation::Hex, rows, evidence }
    });
    let candidates = best_candidate(&notations, lines, text_end).into_iter().chain(hex);
    let likeliest = candidates.max_by_key(|candidate| (candidate.evidence, candidate.notation.is_native()));
    let Some(Candidate { notation, mut rows, .. }) = likeliest else {
        return Ok(None);
    };

    if notation.is_tile_maze() {
        rows = without_header(lines, rows);
    }
    if matches!(notation, Notation::Tiles { .. } | Notation::Dragon) {
        rows = with_blank_edges(lines, rows);
    }
    let sections = FileSections::new(notation.clone(), lines, rows);
    check_nothing_is_left_above(&sections)?;
    Ok(Some(sections))
}

/// A Moving AI map may hold any character, so it is known by its header alone.
fn moving_ai_sections<'a>(lines: &'a [FileLine<'a>], header: usize) -> Result<FileSections<'a>, ReadError> {
    let Some(map) = lines[header..].iter().position(|line| has_words(line, &["map"])) else {
        return Err(lines[header].error("this Moving AI header does not end with the line \"map\""));
    };
    let header_end = header + map + 1;
    let is_blank = |line: &&FileLine<'_>| line.kind == LineKind::Blank;
    let is_row = |line: &&FileLine<'_>| matches!(line.kind, LineKind::Text | LineKind::Decoration);
    let start = header_end + lines[header_end..].iter().take_while(is_blank).count();
    let end = start + lines[start..].iter().take_while(is_row).count();
    Ok(FileSections::new(Notation::MovingAi, lines, start..end))
}

/// Whether a line is these words and no others, in any case.
fn has_words(line: &FileLine<'_>, wanted: &[&str]) -> bool {
    line.words().count() == wanted.len()
        && line.words().zip(wanted).all(|(word, wanted)| word.eq_ignore_ascii_case(wanted))
}

/// The index just past the last line that passes `test`, or 0 if none does.
fn index_after_last(lines: &[FileLine<'_>], test: impl Fn(&FileLine<'_>) -> bool) -> usize {
    lines.iter().rposition(test).map_or(0, |last| last + 1)
}

/// The notations to try when no wall is named. Where the evidence is equal, the later one wins.
fn unaided_notations() -> Vec<Notation> {
    let others = [Notation::Digits, Notation::Coin, Notation::Dungeon, Notation::Dragon, Notation::Drawn];
    others.into_iter().chain(TILE_WALLS.into_iter().rev().map(|wall| Notation::Tiles { wall })).collect()
}

/// With a named wall anything can be floor, so the floor is learnt from the rows that cannot be a title.
fn named_wall_notation(lines: &[FileLine<'_>], walls: WallLetters) -> Notation {
    let paragraph_start = index_after_last(lines, |line| line.kind != LineKind::Text);
    let paragraph = &lines[paragraph_start..];
    let last_length = paragraph.last().map(FileLine::length);

    let mut floor = BTreeSet::new();
    for (index, line) in paragraph.iter().enumerate() {
        let is_full_width = Some(line.length()) == last_length;
        let could_be_title = index == 0 && paragraph.len() > 1;
        let is_row = if could_be_title {
            is_full_width && BTreeSet::from_iter(line.text.split_whitespace().flat_map(str::chars)).len() <= 1
        } else {
            is_full_width
                || line.text.contains(|c| walls.letters().any(|wall| c == wall.to_ascii_uppercase()))
        };
        if is_row {
            floor.extend(line.text.chars().map(|c| c.to_ascii_uppercase()));
        }
    }
    Notation::NamedWall { walls, floor }
}

/// Some lines that could be the grid, if it were in this notation.
struct Candidate<'a> {
    notation: &'a Notation,
    rows: Range<usize>,
    evidence: usize,
}

/// A range with no prose below it beats all others. After that, the evidence decides.
fn best_candidate<'a>(
    notations: &'a [Notation],
    lines: &[FileLine<'_>],
    text_end: usize,
) -> Option<Candidate<'a>> {
    let mut candidates = Vec::new();
    for notation in notations {
        for rows in row_ranges(notation, lines) {
            if let Some(evidence) = evidence(notation, &lines[rows.clone()]) {
                candidates.push(Candidate { notation, rows, evidence });
            }
        }
    }
    candidates.into_iter().max_by_key(|candidate| (candidate.rows.end == text_end, candidate.evidence))
}

/// How many characters a notation explains in these rows. `None` if they cannot be in that notation.
fn evidence(notation: &Notation, mut rows: &[FileLine<'_>]) -> Option<usize> {
    // A size line looks like a row of coins, and must not make another kind of maze look like one.
    if rows[0].is_size_line() && rows[0].words().all(is_number) {
        rows = &rows[1..];
    }
    if !notation.is_plausible(rows) {
        return None;
    }
    Some(rows.iter().map(|row| notation.fit(row).evidence).sum())
}

/// In a maze of digits, a size line and any numbers after it fit as well as a row. Their lengths give them away.
fn without_header(lines: &[FileLine<'_>], rows: Range<usize>) -> Range<usize> {
    let words = |line: &FileLine<'_>| line.words().count();
    let words_in_a_row = words(&lines[rows.end - 1]);
    let is_places = |line: &&FileLine<'_>| {
        matches!(words(line), 2 | 4) && words(line) != words_in_a_row && line.words().all(is_number)
    };
    let is_size = |&index: &usize| {
        let line = &lines[index];
        index + 1 < rows.end
            && line.is_size_line()
            && (words(line) == 2 || words(line) != words(&lines[index + 1]))
    };
    let Some(size) = (rows.start.saturating_sub(MOST_LINES_OF_PLACES)..=rows.start).find(is_size) else {
        return rows;
    };
    let places = lines[size + 1..rows.end].iter().take(MOST_LINES_OF_PLACES).take_while(is_places).count();
    rows.start.max(size + 1 + places)..rows.end
}

/// Rows of nothing but spaces count as floor only if the size line leaves no doubt of it.
fn with_blank_edges(lines: &[FileLine<'_>], rows: Range<usize>) -> Range<usize> {
    let width = lines[rows.start].text.chars().count();
    let is_floor = |line: &&FileLine<'_>| line.kind == LineKind::Blank && line.text.chars().count() == width;
    let start = rows.start - lines[..rows.start].iter().rev().take_while(is_floor).count();
    let end = rows.end + lines[rows.end..].iter().take_while(is_floor).count();
    let height = end - start;

    let Some(size_line) = lines[..start].last().filter(|line| line.is_size_line()) else { return rows };
    let sides: Vec<usize> = size_line.words().take(2).flat_map(str::parse).collect();
    if sides == [height, width] || sides == [width, height] { start..end } else { rows }
}

/// What stands above the grid is skipped as prose, so it must not be a piece of the grid, or another one.
fn check_nothing_is_left_above(sections: &FileSections<'_>) -> Result<(), ReadError> {
    let is_tile_maze = sections.notation.is_tile_maze();
    let above = if is_tile_maze {
        Header::of(sections.above, sections.rows.len()).to_the_size_line
    } else {
        sections.above
    };
    for range in row_ranges(&sections.notation, above) {
        if is_stray_grid(sections, range.clone()) {
            return Err(explain_stray_grid(sections, range));
        }
    }
    Ok(())
}

/// What parts the stray rows from the grid is the cause.
fn explain_stray_grid(sections: &FileSections<'_>, stray: Range<usize>) -> ReadError {
    let first = &sections.above[stray.start];
    let between = &sections.above[stray.end..];
    let has_a_gap = between.iter().any(|line| line.kind != LineKind::Text);
    match between.first() {
        None if sections.notation == Notation::Drawn => {
            first.error("this drawing starts without its top wall")
        }
        Some(line) if !has_a_gap => {
            line.error("this is not a row of the grid, but has rows above and below it")
        }
        _ => sections.rows[0].error(format!(
            "a grid starts here, but there are rows at line {} too: a file holds one grid, with no gap in it",
            first.number
        )),
    }
}

/// Whether a range of the lines above the grid is too like a grid to be prose.
fn is_stray_grid(sections: &FileSections<'_>, range: Range<usize>) -> bool {
    let FileSections { notation, above, rows, .. } = sections;
    let line_before = above[..range.start].last();
    let follows_prose = line_before.is_some_and(|line| line.kind == LineKind::Text && !line.is_size_line());
    let stray = &above[range];

    let is_all_tiles =
        stray.iter().all(|line| line.kind == LineKind::Blank || notation.fit(line).is_all_tiles());
    let is_as_wide = notation.width(&stray[0]) == notation.width(&rows[0]);
    let is_piece_of_grid = is_as_wide && !follows_prose && !stray[0].is_size_line();
    let is_another_grid = stray.len() > 1 && !stray.iter().all(|line| notation.is_all_wall(line));
    is_all_tiles && (is_piece_of_grid || is_another_grid)
}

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
    let is_garbled_row =
        |line: &FileLine<'_>| line.kind == LineKind::Text && notation.width(line) == notation.width(lower);
    match (notation, between) {
        (_, []) => true,
        // A garbled row. Taking it in lets the reader point at it.
        (_, [line]) if line.kind != LineKind::Blank => line.kind != LineKind::Decoration && widths_match(),
        // Several of them, as where the floor is some unknown character.
        (Notation::Tiles { .. }, _) if between.iter().all(is_garbled_row) => widths_match(),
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
