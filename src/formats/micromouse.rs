//! Micromouse mazes. They open as dungeons with no treasure.

use super::ends::Ends;
use super::lines::{Line, check_size, common_width};
use super::recognise::Layout;
use super::{ReadError, ReadOptions};
use crate::maze::{Course, Direction, Grid, MAX_SIDE, Maze};
use crate::modes::dungeon::Dungeon;

/// Characters from one post to the next.
const PITCH: usize = 4;

pub(super) fn read(layout: &Layout<'_>, options: ReadOptions) -> Result<Dungeon, ReadError> {
    let lines = layout.rows;
    let indent = lines[0].indent();
    let widths =
        || lines.iter().step_by(2).map(|line| (line, line.text.trim_end().chars().skip(indent).count()));
    let grid = Grid::new(lines.len() / 2, widths().map(|(_, width)| width / PITCH).max().unwrap_or_default());
    check_size(grid, MAX_SIDE, "a grid")?;
    let width = common_width(widths(), "characters")?;
    if grid.area() == 0 || lines.len().is_multiple_of(2) || width % PITCH != 1 {
        return Err(lines[lines.len() - 1]
            .error("a micromouse maze starts and ends with a line of posts, such as +---+---+"));
    }

    let (mut maze, mut ends) = (Maze::closed(grid), Ends::new(options));
    for (index, line) in lines.iter().enumerate() {
        let characters = padded(line, indent, width)?;
        let fault = |at: usize, cause: &str| line.fault(indent + at, cause);
        for (at, &character) in characters.iter().enumerate() {
            let (row, col) = (index / 2, at / PITCH);
            let is_inside =
                if index % 2 == 0 { row > 0 && row < grid.rows } else { col > 0 && col < grid.cols };
            match (index % 2, at % PITCH, character) {
                (0, 0, 'O' | '+') => {}
                (0, 0, _) => {
                    return Err(fault(
                        at,
                        "expected a post here: + or o, with three characters between posts",
                    ));
                }
                (0, 1, _) => match &characters[at..at + PITCH - 1] {
                    [' ', ' ', ' '] if is_inside => maze.open(grid.cell(row, col), Direction::North),
                    ['-', '-', '-'] | [' ' | '.', ' ' | '.', ' ' | '.'] | ['-', '.', '-'] => {}
                    _ => return Err(fault(at, "expected ---, a dot or three spaces between posts")),
                },
                (0, ..) => {}
                (_, 0, ' ') if is_inside => maze.open(grid.cell(row, col), Direction::West),
                (_, 0, '|' | '.') | (_, _, ' ') => {}
                (_, 0, _) => return Err(fault(at, "expected |, a dot or a space below a post")),
                (_, _, 'S') => ends.mark_start(grid.cell(row, col), |cause| fault(at, &cause))?,
                (_, _, 'G') => ends.goals.push(grid.cell(row, col)),
                _ => return Err(fault(at, "a cell of a micromouse maze holds S, G or spaces")),
            }
        }
    }
    ends.goals.dedup();
    let (start, goals) = ends.settle(grid, |_| false)?;
    Ok(Dungeon::new(Course::new(maze, start, goals)))
}

/// A line's characters within the maze. One with no wall at its right end may stop short.
fn padded(line: &Line<'_>, indent: usize, width: usize) -> Result<Vec<char>, ReadError> {
    let mut characters: Vec<char> = line.text.trim_end().to_ascii_uppercase().chars().skip(indent).collect();
    if characters.len() > width || (line.indent() < indent && !line.text.trim().is_empty()) {
        return Err(line.error("this line sticks out past the maze's posts"));
    }
    characters.resize(width, ' ');
    Ok(characters)
}
