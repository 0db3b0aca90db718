//! Dungeon files.

use std::fmt::Write;

use super::ReadError;
use super::ends::place_once;
use super::lines::{Line, check_size, common_width, is_separator};
use super::recognise::Layout;
use super::settings::{Setting, Settings};
use crate::maze::{Cell, Course, Direction, Grid, MAX_SIDE, Maze, Spot};
use crate::modes::dungeon::{Dungeon, Gems};

/// The most of one gem in a cave. With it, the largest dungeon's worth still fits a score.
const MAX_GEMS: usize = 255;

pub(super) fn read(layout: &Layout<'_>, settings: &Settings<'_>) -> Result<Dungeon, ReadError> {
    let mut dungeon = Dungeon::new(read_course(layout.rows)?);
    for line in layout.below {
        check_classic_location(line, dungeon.course())?;
    }
    let mut is_filled = vec![false; dungeon.course().grid().area()];
    for setting in settings.each("treasure") {
        let (cave, gems) = read_treasure(setting, &dungeon)?;
        if std::mem::replace(&mut is_filled[cave], true) {
            return Err(setting.error("this cave has a treasure line already"));
        }
        dungeon.bury(cave, gems);
    }
    if let Some(setting) = settings.one("torch") {
        let moves = setting
            .value
            .parse()
            .map_err(|_| setting.error("a torch is a whole number of moves, or 0 for none"))?;
        dungeon.torch = Some(moves).filter(|&moves| moves > 0);
    }
    Ok(dungeon)
}

fn read_course(lines: &[Line<'_>]) -> Result<Course, ReadError> {
    let indent = lines.iter().step_by(2).map(Line::indent).min().unwrap_or_default();
    let widths = || {
        lines
            .iter()
            .step_by(2)
            .map(|line| (line, line.text.trim_end().chars().skip(indent).count().div_ceil(3)))
    };
    let grid = Grid::new(lines.len().div_ceil(2), widths().map(|(_, width)| width).max().unwrap_or_default());
    check_size(grid, MAX_SIDE, "a grid")?;

    let (mut maze, mut start, mut ends) = (Maze::closed(grid), None, Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let mut characters: Vec<char> = line.text.trim_end().to_ascii_uppercase().chars().collect();
        if line.indent() < indent && !characters.is_empty() {
            return Err(line.error("this line is indented less than the rest of the dungeon"));
        }
        let length = characters.len();
        characters.extend([' '; 2]);
        for (col, offset) in (indent..length).step_by(3).enumerate() {
            let cell = grid.cell(index / 2, col);
            let fault = |shift: usize, cause: &str| Err(line.fault(offset + shift, cause));
            match (index % 2, characters[offset]) {
                (0, '0') | (1, ' ') => {}
                (0, 'S') => place_once(&mut start, cell, "start S", |cause| line.fault(offset, cause))?,
                (0, 'E') => ends.push(cell),
                (0, _) => return fault(0, "expected a location here: 0, S or E"),
                (_, '|') if col < grid.cols => maze.open(cell, Direction::South),
                _ => return fault(0, "expected | or a space here, straight below a location"),
            }
            match (index % 2, characters[offset + 1], characters[offset + 2]) {
                (_, ' ', ' ') => {}
                (0, '-', '-') => maze.open(cell, Direction::East),
                (0, first, _) => {
                    return fault(
                        1 + usize::from("- ".contains(first)),
                        "expected -- or two spaces between locations",
                    );
                }
                (_, first, _) => {
                    return fault(
                        1 + usize::from(first == ' '),
                        "expected only |, straight below a location",
                    );
                }
            }
        }
    }
    common_width(widths(), "locations")?;
    let start = start.ok_or_else(|| ReadError::new("the dungeon has no start S"))?;
    if ends.is_empty() {
        return Err(ReadError::new("the dungeon has no End E"));
    }
    Ok(Course::new(maze, start, ends))
}

fn read_treasure(setting: &Setting<'_>, dungeon: &Dungeon) -> Result<(Cell, Gems), ReadError> {
    let numbers: Result<Vec<usize>, _> =
        setting.value.split(is_separator).filter(|word| !word.is_empty()).map(str::parse).collect();
    let Ok(&[row, col, diamonds, sapphires, rubies]) = numbers.as_deref() else {
        return Err(
            setting.error("expected ROW,COL and counts of diamonds, sapphires and rubies, such as 2,1 6 5 0")
        );
    };
    let (spot, grid, counts) = (Spot { row, col }, dungeon.course().grid(), [diamonds, sapphires, rubies]);
    let cause = match grid.find(spot) {
        None => format!("{spot} is outside the {grid} dungeon: rows and columns count from 0"),
        Some(cell) if dungeon.is_tunnel(cell) => format!("{spot} is a tunnel, and only caves hold treasure"),
        Some(_) if counts.iter().any(|&count| count > MAX_GEMS) => {
            format!("a cave is limited to {MAX_GEMS} of each gem")
        }
        Some(cave) => return Ok((cave, Gems(counts.map(|count| count as u32)))),
    };
    Err(setting.error(cause))
}

/// The classic game prints where Start and End are, and a pasted dungeon must agree with that.
fn check_classic_location(line: &Line<'_>, course: &Course) -> Result<(), ReadError> {
    let Some((heading, label)) = line.text.split_once(':') else { return Ok(()) };
    let cells = match heading.trim() {
        start if start.eq_ignore_ascii_case("Start Location") => &[course.start],
        end if end.eq_ignore_ascii_case("End Location") => course.goals(),
        _ => return Ok(()),
    };
    let (grid, label) = (course.grid(), label.trim());
    if cells.iter().any(|&cell| location_label(grid, cell) == label || grid.spot(cell).to_string() == label) {
        return Ok(());
    }
    Err(line.fault_at(
        label,
        format!("this disagrees with the grid, which has it at {}", location_label(grid, cells[0])),
    ))
}

/// A location as the classic game prints it: `32`, or `3,12` throughout a dungeon with a side over 10.
pub fn location_label(grid: Grid, cell: Cell) -> String {
    let spot = grid.spot(cell);
    if grid.rows.max(grid.cols) > 10 { spot.to_string() } else { format!("{}{}", spot.row, spot.col) }
}

/// Two lines for each row. The last is blank unless a passage wraps.
pub(super) fn draw(dungeon: &Dungeon, mark: impl Fn(Cell) -> Option<char>) -> String {
    let (course, grid) = (dungeon.course(), dungeon.course().grid());
    let mut text = String::new();
    for row in 0..grid.rows {
        let (mut locations, mut passages) = (String::new(), String::new());
        for cell in grid.cell(row, 0)..grid.cell(row + 1, 0) {
            locations.push(mark(cell).unwrap_or(match cell {
                _ if cell == course.start => 'S',
                _ if course.is_goal(cell) => 'E',
                _ => '0',
            }));
            locations += course.maze.step(cell, Direction::East).map_or("  ", |_| "--");
            passages += course.maze.step(cell, Direction::South).map_or("   ", |_| "|  ");
        }
        text.extend([locations.trim_end(), "\n", passages.trim_end(), "\n"]);
    }
    text
}

pub(super) fn write_settings(dungeon: &Dungeon) -> String {
    let mut text = String::new();
    for (cave, Gems([diamonds, sapphires, rubies])) in dungeon.hoards() {
        let _ = writeln!(
            text,
            "treasure: {} {diamonds} {sapphires} {rubies}",
            dungeon.course().grid().spot(cave)
        );
    }
    text.extend(dungeon.torch.map(|torch| format!("torch: {torch}\n")));
    text
}
