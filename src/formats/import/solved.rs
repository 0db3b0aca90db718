//! Knows what `solve` prints. Its `+` marks hide what lay on the route, so it is not the level.

use super::notation::{Notation, TILE_WALLS};
use super::recognise::row_ranges;
use super::sections::FileSections;
use crate::formats::error::ReadError;
use crate::formats::lines::{FileLine, LineKind};

pub(super) const ROUTE_MARK: char = '+';

/// It is a solution if it would be a level with floor in place of each mark. `is_a_level` reads one.
pub(super) fn check_is_not_a_solution(
    lines: &[FileLine<'_>],
    has_named_wall: bool,
    is_a_level: impl Fn(&FileSections<'_>) -> bool,
) -> Result<(), ReadError> {
    if !lines.iter().any(is_marked) {
        return Ok(());
    }
    let mut dotted = vec![Notation::Dragon];
    if !has_named_wall {
        dotted.extend(TILE_WALLS.map(|wall| Notation::Tiles { wall }));
    }
    for (floor, notations) in [("1", vec![Notation::Coin]), ("0", vec![Notation::Dungeon]), (".", dotted)] {
        let texts: Vec<String> = lines.iter().map(|line| line.text.replace(ROUTE_MARK, floor)).collect();
        let unmarked: Vec<_> =
            lines.iter().zip(&texts).map(|(line, text)| FileLine { text, ..*line }).collect();
        let marked_row = |notation| last_marked_row(notation, lines, &unmarked, &is_a_level);
        if let Some(marked) = notations.into_iter().find_map(marked_row) {
            let offset = marked.text.chars().take_while(|&c| c != ROUTE_MARK).count();
            let cause = "these + marks are a route, as solve prints it, and hide what lay there: open the level itself";
            return Err(marked.error_at_offset(offset, cause));
        }
    }
    Ok(())
}

fn is_marked(line: &FileLine<'_>) -> bool {
    line.kind == LineKind::Text && line.text.contains(ROUTE_MARK)
}

/// `None` unless `unmarked`, which is `lines` with floor for each mark, is a level in this notation.
fn last_marked_row<'a>(
    notation: Notation,
    lines: &[FileLine<'a>],
    unmarked: &[FileLine<'_>],
    is_a_level: impl Fn(&FileSections<'_>) -> bool,
) -> Option<FileLine<'a>> {
    let range = row_ranges(&notation, unmarked).pop()?;
    // `solve` ends with a sentence, but more prose than that makes these rows a title.
    let is_the_grid = lines[range.end..].iter().filter(|line| line.kind == LineKind::Text).count() <= 1;
    let rows = &unmarked[range.clone()];
    let is_marked_row =
        |&index: &usize| is_marked(&lines[index]) && notation.fit(&unmarked[index]).is_all_tiles();
    let marked = lines[range.clone().rfind(is_marked_row)?];
    let is_sound = match notation {
        Notation::Tiles { wall } => {
            let is_as_wide = marked.length() == rows[rows.len() - 1].length();
            let is_all_tiles = rows.iter().all(|row| notation.fit(row).is_all_tiles());
            is_as_wide && is_all_tiles && rows.iter().any(|row| row.text.contains(wall))
        }
        _ => is_a_level(&FileSections { notation, above: &[], rows, below: &[] }),
    };
    (is_the_grid && is_sound).then_some(marked)
}
