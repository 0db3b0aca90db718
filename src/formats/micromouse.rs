//! Micromouse mazes. They open as dungeons with no treasure.
//!
//! Lines of posts take turns with lines of cells:
//!
//! ```text
//! +---+---+
//! | S   G |
//! +---+---+
//! ```

use super::endpoints::Endpoints;
use super::error::ReadError;
use super::file_line::FileLine;
use super::file_sections::FileSections;
use super::grid_size::{RowWidths, check_size};
use super::options::ReadOptions;
use crate::maze::{Course, Direction, Grid, MAX_SIDE, Maze};
use crate::modes::dungeon::Dungeon;

/// Characters from one post to the next.
const CELL_WIDTH: usize = 4;

pub(super) fn read(sections: &FileSections<'_>, options: ReadOptions) -> Result<Dungeon, ReadError> {
    let lines = sections.rows;
    let indent = lines[0].indent();
    let post_lines = lines.iter().step_by(2);
    let widths = RowWidths::measure(post_lines, |line| line.length().saturating_sub(indent));
    let width = widths.widest();
    let grid = Grid::new(lines.len() / 2, width / CELL_WIDTH);
    check_size(grid, MAX_SIDE, "a grid")?;
    widths.check_equal("characters")?;
    let has_posts_all_round = !lines.len().is_multiple_of(2) && width % CELL_WIDTH == 1;
    if grid.area() == 0 || !has_posts_all_round {
        let last_line = &lines[lines.len() - 1];
        return Err(
            last_line.error("a micromouse maze starts and ends with a line of posts, such as +---+---+")
        );
    }

    let mut reader =
        MicromouseReader { maze: Maze::closed(grid), endpoints: Endpoints::new(options), indent, width };
    for (index, line) in lines.iter().enumerate() {
        let row = index / 2;
        if index.is_multiple_of(2) {
            reader.read_posts(line, row)?;
        } else {
            reader.read_cells(line, row)?;
        }
    }
    let (start, goals) = reader.endpoints.resolve(grid, |_| false)?;
    Ok(Dungeon::new(Course::new(reader.maze, start, goals)))
}

struct MicromouseReader {
    maze: Maze,
    endpoints: Endpoints,
    indent: usize,
    /// Characters from the first post of a line to the last, both included.
    width: usize,
}

impl MicromouseReader {
    /// Reads the posts and walls along the north side of a row.
    fn read_posts(&mut self, line: &FileLine<'_>, row: usize) -> Result<(), ReadError> {
        let grid = self.maze.grid();
        let is_inner_wall = row > 0 && row < grid.rows;
        let characters = self.characters(line)?;
        for (col, post_and_wall) in characters.chunks(CELL_WIDTH).enumerate() {
            let offset = self.indent + col * CELL_WIDTH;
            if !matches!(post_and_wall[0], 'O' | '+') {
                let cause = "expected a post here: + or o, with three characters between posts";
                return Err(line.error_at_offset(offset, cause));
            }
            match post_and_wall[1..] {
                // The last post has no wall after it.
                [] => {}
                [' ', ' ', ' '] if is_inner_wall => self.maze.open(grid.cell(row, col), Direction::North),
                ['-', '-' | '.', '-'] | [' ' | '.', ' ' | '.', ' ' | '.'] => {}
                _ => {
                    let cause = "expected ---, a dot or three spaces between posts";
                    return Err(line.error_at_offset(offset + 1, cause));
                }
            }
        }
        Ok(())
    }

    /// Reads the cells of a row, and the wall on the west side of each.
    fn read_cells(&mut self, line: &FileLine<'_>, row: usize) -> Result<(), ReadError> {
        let grid = self.maze.grid();
        for (index, character) in self.characters(line)?.into_iter().enumerate() {
            let error = |cause: &str| line.error_at_offset(self.indent + index, cause);
            let col = index / CELL_WIDTH;
            let cell = grid.cell(row, col);
            let is_below_post = index.is_multiple_of(CELL_WIDTH);
            if is_below_post {
                let is_inner_wall = col > 0 && col < grid.cols;
                match character {
                    ' ' if is_inner_wall => self.maze.open(cell, Direction::West),
                    '|' | '.' | ' ' => {}
                    _ => return Err(error("expected |, a dot or a space below a post")),
                }
            } else {
                match character {
                    ' ' => {}
                    'S' => self.endpoints.mark_start(cell, |cause| error(&cause))?,
                    'G' => self.endpoints.mark_goal(cell),
                    _ => return Err(error("a cell of a micromouse maze holds S, G or spaces")),
                }
            }
        }
        Ok(())
    }

    /// A line's characters within the maze, padded because one with no wall at its right end may stop short.
    fn characters(&self, line: &FileLine<'_>) -> Result<Vec<char>, ReadError> {
        let text = line.text.trim_end().to_ascii_uppercase();
        let mut characters: Vec<char> = text.chars().skip(self.indent).collect();
        let sticks_out_left = !text.is_empty() && line.indent() < self.indent;
        let sticks_out_right = characters.len() > self.width;
        if sticks_out_left || sticks_out_right {
            return Err(line.error("this line sticks out past the maze's posts"));
        }
        characters.resize(self.width, ' ');
        Ok(characters)
    }
}
