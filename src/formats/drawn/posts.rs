//! Where the walls of a drawing can meet, which says how many cells it has.

use super::characters::Characters;
use crate::formats::error::ReadError;
use crate::formats::strokes::{is_bare_post, is_horizontal, is_joint, is_vertical};
use crate::maze::Grid;

/// A few lines of posts may be evenly spaced by chance, and say nothing of how tall a cell is.
const MOST_LINES_SPACED_BY_CHANCE: usize = 3;

/// Where a drawing shows the walls to the left and right of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SideWalls {
    /// On lines of their own, between the lines of posts.
    BetweenPosts,
    /// In the strokes of the posts above and below.
    InThePosts,
    /// On the line that has the cell's lower wall.
    BesideUnderscores,
}

pub(super) struct Posts {
    pub lines: Vec<usize>,
    pub columns: Vec<usize>,
    pub side_walls: SideWalls,
    /// Whether they are drawn, and not inferred from the walls.
    pub are_bare: bool,
}

impl Posts {
    pub fn find(drawing: &Characters<'_>) -> Result<Self, ReadError> {
        let top = &drawing.rows[0];
        if top.contains(&'_') {
            of_underscores(drawing)
        } else if top.iter().any(|&c| is_joint(c)) {
            of_box_characters(drawing)
        } else {
            of_bare_posts(drawing)
        }
    }

    pub fn grid(&self) -> Grid {
        Grid::new(self.lines.len().saturating_sub(1), self.columns.len().saturating_sub(1))
    }
}

fn of_bare_posts(drawing: &Characters<'_>) -> Result<Posts, ReadError> {
    let lines = drawing.lines_with(is_bare_post);
    if lines.len() < 2 || lines[0] != 0 || lines.last() != Some(&drawing.last_line()) {
        let cause = "a maze drawn with posts starts and ends with a line of them, such as +---+---+";
        return Err(drawing.error_at(drawing.last_line(), 0, cause));
    }
    if let Some(pair) = lines.windows(2).find(|pair| pair[1] == pair[0] + 1) {
        return Err(drawing.error_at(pair[1], 0, "expected a line of cells between two lines of posts"));
    }
    let columns = drawing.columns_with(is_bare_post);
    // Where posts are evenly spaced, one that is left out can only be in one place.
    let may_leave_some_out = gaps(&columns).min() == gaps(&columns).max();
    for &line in &lines {
        let differs =
            |&&column: &&usize| is_bare_post(drawing.at(line, column)) != is_bare_post(drawing.at(0, column));
        if let Some(&column) = columns.iter().find(differs).filter(|_| !may_leave_some_out) {
            return Err(drawing.error_at(
                line,
                column,
                "the posts of this line are not below those of the first",
            ));
        }
        if drawing.rows[line].len() < drawing.rows[0].len() {
            let cause = "ragged rows: this line of posts is shorter than the first";
            return Err(drawing.error_at(line, drawing.rows[line].len(), cause));
        }
    }
    Ok(Posts { lines, columns, side_walls: SideWalls::BetweenPosts, are_bare: true })
}

/// A straight wall hides the posts that it runs through, so they are inferred from the spacing of the others.
fn of_box_characters(drawing: &Characters<'_>) -> Result<Posts, ReadError> {
    let mut columns = drawing.columns_with(|c| is_joint(c) || is_vertical(c) || is_bare_post(c));
    let width = gaps(&columns).min().unwrap_or(1);
    if gaps(&columns).all(|gap| gap % width == 0) {
        columns = (columns[0]..=columns[columns.len() - 1]).step_by(width).collect();
    }

    let sure_lines = drawing.lines_with(|c| is_joint(c) || is_horizontal(c) || is_bare_post(c));
    if sure_lines.last() != Some(&drawing.last_line()) {
        return Err(drawing.error_at(drawing.last_line(), 0, "this drawing ends without its bottom wall"));
    }
    let least_gap = gaps(&sure_lines).min().unwrap_or(1);
    let fits = |height: usize| gaps(&sure_lines).all(|gap| gap % height == 0);
    let height = match least_gap {
        _ if sure_lines.len() > MOST_LINES_SPACED_BY_CHANCE && fits(least_gap) => least_gap,
        _ if fits(2) => 2,
        _ => 1,
    };
    if height == 1 {
        check_no_line_is_missing(drawing, &sure_lines, columns.len())?;
    }
    let side_walls = if height == 1 { SideWalls::InThePosts } else { SideWalls::BetweenPosts };
    Ok(Posts {
        lines: (0..=drawing.last_line()).step_by(height).collect(),
        columns,
        side_walls,
        are_bare: false,
    })
}

/// With one line lost, a drawing with lines between its posts would pass for a compact one of twice the rows.
fn check_no_line_is_missing(
    drawing: &Characters<'_>,
    sure_lines: &[usize],
    columns: usize,
) -> Result<(), ReadError> {
    let spaced_rows = gaps(sure_lines).filter(|&gap| gap == 2).count();
    let is_mostly_spaced = columns > 4 && spaced_rows >= 3 && 3 * spaced_rows >= 2 * gaps(sure_lines).count();
    match sure_lines.windows(2).find(|pair| (pair[1] - pair[0]) % 2 == 1) {
        Some(pair) if is_mostly_spaced => {
            Err(drawing.error_at(pair[1], 0, "a line of the drawing is missing or doubled above this one"))
        }
        _ => Ok(()),
    }
}

fn of_underscores(drawing: &Characters<'_>) -> Result<Posts, ReadError> {
    let bars = drawing.columns_with(is_vertical);
    let right = bars.last().copied().unwrap_or_default();
    let has_half_a_wall =
        |row: &Vec<char>| row.chunks(3).any(|cell| matches!(cell, [_, '_', ' '] | [_, ' ', '_']));
    let is_wide = bars.iter().all(|bar| bar % 3 == 0) && !drawing.rows.iter().any(has_half_a_wall);
    let is_narrow = bars.iter().all(|bar| bar % 2 == 0);
    // One that is neither has a mistake, which the reader will point at.
    let width =
        if is_wide || (!is_narrow && right % 3 == 0 && !has_half_a_wall(&drawing.rows[0])) { 3 } else { 2 };
    if drawing.rows[drawing.last_line()].iter().all(|&c| c != '_') {
        return Err(drawing.error_at(drawing.last_line(), 0, "this drawing ends without its bottom wall"));
    }
    Ok(Posts {
        lines: (0..=drawing.last_line()).collect(),
        columns: (0..=right).step_by(width).collect(),
        side_walls: SideWalls::BesideUnderscores,
        are_bare: false,
    })
}

fn gaps(places: &[usize]) -> impl Iterator<Item = usize> {
    places.windows(2).map(|pair| pair[1] - pair[0])
}
