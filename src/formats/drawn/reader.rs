//! The walls and marks between the posts of a drawing.

use super::characters::Characters;
use super::posts::{Posts, SideWalls};
use crate::formats::endpoints::Endpoints;
use crate::formats::error::ReadError;
use crate::formats::file_sections::FileSections;
use crate::formats::grid_size::check_size;
use crate::formats::marks::is_mark;
use crate::formats::options::ReadOptions;
use crate::formats::size_line::Header;
use crate::formats::strokes::{is_drawing_character, is_horizontal, is_vertical, reaches};
use crate::formats::walls::Walls;
use crate::maze::{Direction, Grid, Spot};
use crate::modes::dungeon::Dungeon;

/// A micromouse file has this for a wall that nobody has seen.
const UNKNOWN_WALL: char = '.';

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
                _ => {
                    return Err(drawing.error_at(
                        line,
                        column,
                        "expected a wall or a gap between these posts",
                    ));
                }
            }
        }
        let has = |test: fn(char) -> bool| (left + 1..right).any(|column| test(drawing.at(line, column)));
        if has(is_horizontal) && has(|c| c == ' ') {
            return Err(drawing.error_at(line, left + 1, "this is half a wall: draw all of it, or none"));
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
                        return Err(drawing.error_at(
                            line,
                            column,
                            "this is half a wall: draw all of it, or none",
                        ));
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
                        _ => {
                            let cause = "a cell of a drawn maze holds a start S, a goal G or spaces";
                            return Err(drawing.error_at(line, column, cause));
                        }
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
