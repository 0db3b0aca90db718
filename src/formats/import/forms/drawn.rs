//! Mazes drawn with lines: posts, box characters or underscores.
//!
//! ```text
//! +---+---+    ┌───┬─┐     _ _ _
//! | S   G |    │ ╷ ╵ │    |_  | |
//! +---+---+    └─┴───┘    |_ _ _|
//! ```
//!
//! They are one idea. [`Posts`] are the columns and lines at which walls can meet, and the [`Reader`] looks for a
//! wall between each two of those.

use super::walls::Walls;
use crate::formats::error::ReadError;
use crate::formats::import::endpoints::{Endpoints, ReadOptions, is_mark};
use crate::formats::import::sections::FileSections;
use crate::formats::import::size_line::Header;
use crate::formats::import::strokes::{
    is_bare_post, is_drawing_character, is_horizontal, is_joint, is_vertical, reaches,
};
use crate::formats::lines::{FileLine, LineKind, as_a_letter, check_size};
use crate::maze::{Direction, Grid, Spot};
use crate::modes::dungeon::Dungeon;

/// A micromouse file has this for a wall that nobody has seen.
const UNKNOWN_WALL: char = '.';

const HALF_A_WALL: &str = "this is half a wall, which ends between two posts: draw all of it, or none";
const PADDED_WALL: &str = "this wall has spaces at both ends: draw it from post to post";
const NO_WALL_OR_GAP: &str = "expected a wall or a gap between these posts";
const BLANK_LINE: &str = "this blank line cuts the drawing in two";

pub fn read(sections: &FileSections<'_>, options: ReadOptions) -> Result<Dungeon, ReadError> {
    let drawing = Characters::new(sections.rows);
    let posts = Posts::find(&drawing)?;
    let grid = posts.grid();
    check_size(grid)?;
    if grid.area() == 0 {
        return Err(ReadError::unknown_form());
    }
    let mut reader = Reader { drawing: &drawing, posts: &posts, grid, endpoints: Endpoints::new(options) };
    reader.check_the_frame()?;
    let walls = reader.read_walls()?;
    if !posts.are_bare && !walls.is_enclosed() {
        return Err(ReadError::unknown_form());
    }
    Header::of(sections.above, grid.rows).check_no_places_are_lost(&reader.endpoints)?;
    walls.into_dungeon(reader.endpoints)
}

struct Reader<'a> {
    drawing: &'a Characters<'a>,
    posts: &'a Posts,
    grid: Grid,
    endpoints: Endpoints,
}

impl Reader<'_> {
    /// Nothing may lie outside the posts, or stand in the place of one.
    fn check_the_frame(&self) -> Result<(), ReadError> {
        let Self { drawing, posts, grid, .. } = *self;
        let inside = posts.columns[0]..=posts.columns[grid.cols];
        for (line, row) in drawing.rows.iter().enumerate() {
            if let Some(column) =
                (0..row.len()).find(|column| row[*column] != ' ' && !inside.contains(column))
            {
                return Err(drawing.error_at(line, column, "this sticks out past the maze's outer wall"));
            }
        }
        for &line in &posts.lines {
            let may_stand_here = |c| is_drawing_character(c) || matches!(c, ' ' | '.');
            let is_wrong = |&&column: &&usize| !may_stand_here(drawing.at(line, column));
            let has_side_walls = posts.side_walls == SideWalls::BesideUnderscores && line > 0;
            if let Some(&column) = posts.columns.iter().find(is_wrong).filter(|_| !has_side_walls) {
                return Err(drawing.error_at(line, column, "expected a post here, where walls meet"));
            }
        }
        Ok(())
    }

    fn read_walls(&mut self) -> Result<Walls, ReadError> {
        let Grid { rows, cols } = self.grid;
        let mut sides = Vec::with_capacity(self.grid.area());
        let mut above = self.walls_above(0)?;
        for row in 0..rows {
            let beside: Vec<bool> =
                (0..=cols).map(|col| self.has_wall_left_of(row, col)).collect::<Result<_, _>>()?;
            self.read_marks_in(row)?;
            let below = self.walls_above(row + 1)?;
            for col in 0..cols {
                let walls =
                    Direction::ALL.into_iter().zip([above[col], beside[col + 1], below[col], beside[col]]);
                sides.push(walls.filter(|&(_, is_wall)| is_wall).map(|(way, _)| way.bit()).sum());
            }
            above = below;
        }
        Ok(Walls { grid: self.grid, sides })
    }

    /// `row` may be one past the last.
    fn walls_above(&mut self, row: usize) -> Result<Vec<bool>, ReadError> {
        (0..self.grid.cols).map(|col| self.has_wall_above(row, col)).collect()
    }

    fn has_wall_above(&mut self, row: usize, col: usize) -> Result<bool, ReadError> {
        let Self { drawing, posts, grid, .. } = *self;
        let line = posts.lines[row];
        let (left, right) = (posts.columns[col], posts.columns[col + 1]);
        if right == left + 1 {
            return Ok(reaches(drawing.at(line, left), Direction::East)
                && reaches(drawing.at(line, right), Direction::West));
        }
        let may_have_a_mark =
            row == 0 || row == grid.rows || posts.side_walls == SideWalls::BesideUnderscores;
        for column in left + 1..right {
            match drawing.at(line, column) {
                c if is_horizontal(c) || matches!(c, ' ' | UNKNOWN_WALL) => {}
                c if is_mark(c) && may_have_a_mark => {
                    self.mark(Spot { row: row.saturating_sub(1), col }, line, column)?
                }
                _ => return Err(drawing.error_at(line, column, NO_WALL_OR_GAP)),
            }
        }
        let has = |test: fn(char) -> bool| (left + 1..right).any(|column| test(drawing.at(line, column)));
        if has(is_horizontal) && has(|c| c == ' ') {
            let is_padded = drawing.at(line, left + 1) == ' ' && drawing.at(line, right - 1) == ' ';
            let cause = if is_padded { PADDED_WALL } else { HALF_A_WALL };
            return Err(drawing.error_at(line, left + 1, cause));
        }
        Ok(has(is_horizontal) || has(|c| c == UNKNOWN_WALL))
    }

    /// `col` may be one past the last.
    fn has_wall_left_of(&mut self, row: usize, col: usize) -> Result<bool, ReadError> {
        let Self { drawing, posts, .. } = *self;
        let (upper, lower) = (posts.lines[row], posts.lines[row + 1]);
        let column = posts.columns[col];
        match posts.side_walls {
            SideWalls::InThePosts => Ok(reaches(drawing.at(upper, column), Direction::South)
                && reaches(drawing.at(lower, column), Direction::North)),
            SideWalls::BesideUnderscores if matches!(drawing.at(lower, column), '_' | '.') => Ok(false),
            SideWalls::BesideUnderscores => self.is_side_wall(row, col, lower),
            SideWalls::BetweenPosts => {
                let is_wall = self.is_side_wall(row, col, upper + 1)?;
                for line in upper + 2..lower {
                    if self.is_side_wall(row, col, line)? != is_wall {
                        let open_line = if is_wall { line } else { upper + 1 };
                        let cause = if drawing.rows[open_line].is_empty() { BLANK_LINE } else { HALF_A_WALL };
                        return Err(drawing.error_at(open_line, column, cause));
                    }
                }
                Ok(is_wall)
            }
        }
    }

    fn is_side_wall(&mut self, row: usize, col: usize, line: usize) -> Result<bool, ReadError> {
        let column = self.posts.columns[col];
        let is_outer = col == 0 || col == self.grid.cols;
        match self.drawing.at(line, column) {
            ' ' => Ok(false),
            c if is_vertical(c) || c == UNKNOWN_WALL => Ok(true),
            c if is_mark(c) && is_outer => {
                self.mark(Spot { row, col: col.saturating_sub(1) }, line, column)?;
                Ok(false)
            }
            _ => Err(self.drawing.error_at(line, column, "expected a wall or a gap below a post")),
        }
    }

    /// Those on the lines between two lines of posts, if there are any.
    fn read_marks_in(&mut self, row: usize) -> Result<(), ReadError> {
        let Self { drawing, posts, .. } = *self;
        for line in posts.lines[row] + 1..posts.lines[row + 1] {
            for (col, pair) in posts.columns.windows(2).enumerate() {
                for column in pair[0] + 1..pair[1] {
                    match drawing.at(line, column) {
                        ' ' => {}
                        c if is_mark(c) => self.mark(Spot { row, col }, line, column)?,
                        stray => return Err(drawing.error_at(line, column, explain_stray_in_a_cell(stray))),
                    }
                }
            }
        }
        Ok(())
    }

    fn mark(&mut self, spot: Spot, line: usize, column: usize) -> Result<(), ReadError> {
        let cell = self.grid.cell(spot.row, spot.col);
        self.endpoints
            .mark(self.drawing.at(line, column), cell, |cause| self.drawing.error_at(line, column, cause))
    }
}

fn explain_stray_in_a_cell(stray: char) -> &'static str {
    match stray {
        '\t' => "a tab cannot be lined up with the posts: use spaces",
        _ if is_vertical(stray) => "this wall is not in line with the posts",
        _ => "a cell of a drawn maze holds a start S, a goal G or spaces",
    }
}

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

struct Posts {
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

/// Without its indentation, and in upper case.
pub(super) struct Characters<'a> {
    lines: &'a [FileLine<'a>],
    indent: usize,
    pub rows: Vec<Vec<char>>,
}

impl<'a> Characters<'a> {
    pub fn new(lines: &'a [FileLine<'a>]) -> Self {
        let written = lines.iter().filter(|line| line.kind != LineKind::Blank);
        let indent = written.map(FileLine::indent).min().unwrap_or_default();
        let row = |line: &FileLine<'_>| line.text.trim_end().chars().skip(indent).map(as_a_letter).collect();
        Self { lines, indent, rows: lines.iter().map(row).collect() }
    }

    /// A line that stops short ends in spaces.
    pub fn at(&self, line: usize, column: usize) -> char {
        self.rows[line].get(column).copied().unwrap_or(' ')
    }

    pub fn last_line(&self) -> usize {
        self.rows.len() - 1
    }

    /// The lines that have a character of some kind.
    pub fn lines_with(&self, test: impl Fn(char) -> bool) -> Vec<usize> {
        (0..self.rows.len()).filter(|&line| self.rows[line].iter().any(|&c| test(c))).collect()
    }

    /// The columns that have a character of some kind.
    pub fn columns_with(&self, test: impl Fn(char) -> bool) -> Vec<usize> {
        let mut has_one = vec![false; self.rows.iter().map(Vec::len).max().unwrap_or_default()];
        for (column, &c) in self.rows.iter().flat_map(|row| row.iter().enumerate()) {
            has_one[column] |= test(c);
        }
        (0..has_one.len()).filter(|&column| has_one[column]).collect()
    }

    pub fn error_at(&self, line: usize, column: usize, cause: impl AsRef<str>) -> ReadError {
        self.lines[line].error_at_offset(self.indent + column, cause)
    }
}
