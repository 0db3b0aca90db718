//! Dungeon files.
//!
//! Lines of locations take turns with lines of the passages that lead south:
//!
//! ```text
//! S--0  0
//!    |  |
//! 0--0--E
//! ```

use std::fmt::Write;

use super::settings::{LevelSetting, LevelSettings};
use crate::formats::error::{ReadError, place_once, quoted};
use crate::formats::lines::{FileLine, RowWidths, check_size};
use crate::maze::{Cell, Course, Direction, Grid, Maze, Spot};
use crate::modes::dungeon::{Bridge, Dungeon, Flask, Gems, Pieces};

pub(crate) const SETTINGS: [&str; 5] = ["torch", "treasure", "oil", "bridge", "thief"];
/// Characters from one location to the next.
const CELL_WIDTH: usize = 3;

pub(crate) fn read(rows: &[FileLine<'_>], settings: &LevelSettings<'_>) -> Result<Dungeon, ReadError> {
    let mut dungeon = Dungeon::new(read_course(rows)?);
    bury_treasure(&mut dungeon, settings)?;
    if let Some(setting) = settings.get("torch") {
        let Ok(moves) = setting.value.parse() else {
            return Err(setting.error("a torch is a whole number of moves, or 0 for none"));
        };
        dungeon.torch = if moves > 0 { Some(moves) } else { None };
    }
    let pieces = read_pieces(&dungeon, settings)?;
    Ok(dungeon.with_pieces(pieces))
}

fn read_course(lines: &[FileLine<'_>]) -> Result<Course, ReadError> {
    let location_lines = || lines.iter().step_by(2);
    let indent = location_lines().map(FileLine::indent).min().unwrap_or_default();
    let location_count = |line: &FileLine<'_>| line.length().saturating_sub(indent).div_ceil(CELL_WIDTH);
    let widths = RowWidths::measure(location_lines(), location_count);
    let grid = Grid::new(location_lines().count(), widths.widest());
    check_size(grid)?;

    let mut reader = DungeonReader { maze: Maze::closed(grid), start: None, goals: Vec::new(), indent };
    for (index, line) in lines.iter().enumerate() {
        let row = index / 2;
        if index.is_multiple_of(2) {
            reader.read_locations(line, row)?;
        } else {
            reader.read_south_passages(line, row)?;
        }
    }
    widths.check_equal("locations")?;
    let start = reader.start.ok_or_else(|| ReadError::new("the dungeon has no start S"))?;
    if reader.goals.is_empty() {
        return Err(ReadError::new("the dungeon has no End E"));
    }
    Ok(Course::new(reader.maze, start, reader.goals))
}

struct DungeonReader {
    maze: Maze,
    start: Option<Cell>,
    goals: Vec<Cell>,
    indent: usize,
}

impl DungeonReader {
    /// Reads the locations of a row, and the passage that leads east from each.
    fn read_locations(&mut self, line: &FileLine<'_>, row: usize) -> Result<(), ReadError> {
        const BAD_PASSAGE: &str = "expected -- or two spaces between locations";
        let characters = self.characters(line)?;
        for (col, column) in characters.chunks(CELL_WIDTH).enumerate() {
            let cell = self.maze.grid().cell(row, col);
            let offset = self.indent + col * CELL_WIDTH;
            match column[0] {
                '0' => {}
                'S' => {
                    place_once(&mut self.start, cell, "start S", |cause| line.error_at_offset(offset, cause))?
                }
                'E' => self.goals.push(cell),
                _ => return Err(line.error_at_offset(offset, "expected a location here: 0, S or E")),
            }
            match column[1..] {
                [' ', ' '] => {}
                ['-', '-'] => self.maze.open(cell, Direction::East),
                [' ' | '-', _] => return Err(line.error_at_offset(offset + 2, BAD_PASSAGE)),
                _ => return Err(line.error_at_offset(offset + 1, BAD_PASSAGE)),
            }
        }
        Ok(())
    }

    fn read_south_passages(&mut self, line: &FileLine<'_>, row: usize) -> Result<(), ReadError> {
        let grid = self.maze.grid();
        for (index, character) in self.characters(line)?.into_iter().enumerate() {
            let error = |cause| line.error_at_offset(self.indent + index, cause);
            let col = index / CELL_WIDTH;
            let is_below_location = index.is_multiple_of(CELL_WIDTH);
            match character {
                ' ' => {}
                _ if !is_below_location => return Err(error("expected only |, straight below a location")),
                '|' if col < grid.cols => self.maze.open(grid.cell(row, col), Direction::South),
                _ => return Err(error("expected | or a space here, straight below a location")),
            }
        }
        Ok(())
    }

    /// A line's characters after the indentation, padded with spaces to a whole number of columns.
    fn characters(&self, line: &FileLine<'_>) -> Result<Vec<char>, ReadError> {
        let text = line.text.trim_end().to_ascii_uppercase();
        if !text.is_empty() && line.indent() < self.indent {
            return Err(line.error("this line is indented less than the rest of the dungeon"));
        }
        let mut characters: Vec<char> = text.chars().skip(self.indent).collect();
        characters.resize(characters.len().next_multiple_of(CELL_WIDTH), ' ');
        Ok(characters)
    }
}

fn bury_treasure(dungeon: &mut Dungeon, settings: &LevelSettings<'_>) -> Result<(), ReadError> {
    let mut is_filled = vec![false; dungeon.course().grid().area()];
    for setting in settings.get_all("treasure") {
        let (cave, gems) = read_treasure(setting, dungeon)?;
        if is_filled[cave] {
            return Err(setting.error("this cave has a treasure line already"));
        }
        is_filled[cave] = true;
        dungeon.bury(cave, gems);
    }
    Ok(())
}

fn read_treasure(setting: &LevelSetting<'_>, dungeon: &Dungeon) -> Result<(Cell, Gems), ReadError> {
    const EXPECTED: &str = "expected ROW,COL and counts of diamonds, sapphires and rubies, such as 2,1 6 5 0";
    let (cell, counts) = read_place(setting, dungeon, EXPECTED)?;
    let [Ok(diamonds), Ok(sapphires), Ok(rubies)] = counts.map(str::parse::<u64>) else {
        return Err(setting.error(EXPECTED));
    };
    let spot = dungeon.course().grid().spot(cell);
    if dungeon.is_tunnel(cell) {
        return Err(setting.error(format!("{spot} is a tunnel, and only caves hold treasure")));
    }
    let gems = Gems([diamonds, sapphires, rubies].map(|count| count.try_into().unwrap_or(u32::MAX)));
    gems.check_limit().map_err(|broken| setting.error(broken.cause))?;
    Ok((cell, gems))
}

/// A location as the classic game prints it: `32`, or `3,12` throughout a dungeon with a side over 10.
pub fn location_label(grid: Grid, cell: Cell) -> String {
    let spot = grid.spot(cell);
    if grid.rows.max(grid.cols) > 10 { spot.to_string() } else { format!("{}{}", spot.row, spot.col) }
}

/// Two lines for each row. The last is blank unless a passage wraps.
pub(super) fn draw(dungeon: &Dungeon, mark: impl Fn(Cell) -> Option<char>) -> String {
    let course = dungeon.course();
    let grid = course.grid();
    let is_open = |cell, direction| course.maze.step(cell, direction).is_some();
    let mut text = String::new();
    for row in 0..grid.rows {
        let mut locations = String::new();
        let mut passages = String::new();
        for col in 0..grid.cols {
            let cell = grid.cell(row, col);
            locations.push(mark(cell).unwrap_or_else(|| letter(course, cell)));
            locations += if is_open(cell, Direction::East) { "--" } else { "  " };
            passages += if is_open(cell, Direction::South) { "|  " } else { "   " };
        }
        let _ = writeln!(text, "{}", locations.trim_end());
        let _ = writeln!(text, "{}", passages.trim_end());
    }
    text
}

fn letter(course: &Course, cell: Cell) -> char {
    if cell == course.start {
        'S'
    } else if course.is_goal(cell) {
        'E'
    } else {
        '0'
    }
}

pub(super) fn write_settings(dungeon: &Dungeon) -> String {
    let mut text = String::new();
    for (cave, Gems([diamonds, sapphires, rubies])) in dungeon.hoards() {
        let spot = dungeon.course().grid().spot(cave);
        let _ = writeln!(text, "treasure: {spot} {diamonds} {sapphires} {rubies}");
    }
    if let Some(torch) = dungeon.torch {
        let _ = writeln!(text, "torch: {torch}");
    }
    text + &write_pieces(dungeon)
}

/// The dungeon must have its treasure and its torch already.
pub(super) fn read_pieces(dungeon: &Dungeon, settings: &LevelSettings<'_>) -> Result<Pieces, ReadError> {
    let hoards: Vec<Cell> = dungeon.hoards().map(|(cave, _)| cave).collect();
    // Checking after each piece finds the line that is one too many.
    let check = |pieces: &Pieces, setting: &LevelSetting<'_>| {
        pieces.check_limits(dungeon.course(), &hoards).map_err(|broken| setting.error(broken.cause))
    };
    let mut pieces = Pieces::default();
    for setting in settings.get_all("oil") {
        let flask = read_flask(setting, dungeon, &pieces.flasks)?;
        pieces.flasks.push(flask);
        check(&pieces, setting)?;
        if dungeon.is_tunnel(flask.cave) {
            return Err(setting.error("this is a tunnel, and only caves hold oil"));
        }
    }
    for setting in settings.get_all("bridge") {
        pieces.bridges.push(read_bridge(setting, dungeon, &pieces.bridges)?);
        check(&pieces, setting)?;
    }
    if let Some(setting) = settings.get("thief") {
        let (cell, []) = read_place(setting, dungeon, "the thief's place is ROW,COL, such as 2,0")?;
        pieces.thief = Some(cell);
        check(&pieces, setting)?;
    }
    Ok(pieces)
}

fn read_flask(setting: &LevelSetting<'_>, dungeon: &Dungeon, earlier: &[Flask]) -> Result<Flask, ReadError> {
    const EXPECTED: &str = "oil is ROW,COL and the moves that it adds, such as 2,0 5";
    let (cave, [oil]) = read_place(setting, dungeon, EXPECTED)?;
    let oil = oil.parse().map_err(|_| setting.error_at(oil, EXPECTED))?;
    if dungeon.torch.is_none() {
        return Err(setting.error("oil needs a torch to burn in: add a line such as \"torch: 12\""));
    }
    if earlier.iter().any(|flask| flask.cave == cave) {
        return Err(setting.error("this cave has a flask of oil already"));
    }
    Ok(Flask { cave, oil })
}

fn read_bridge(
    setting: &LevelSetting<'_>,
    dungeon: &Dungeon,
    earlier: &[Bridge],
) -> Result<Bridge, ReadError> {
    let (cell, [word]) = read_place(setting, dungeon, "a bridge is ROW,COL and N, E, S or W, such as 1,2 S")?;
    let unknown = || setting.error_at(word, format!("a bridge leads N, E, S or W, not {}", quoted(word)));
    let way = Direction::named(word).ok_or_else(unknown)?;
    let cause = match Bridge::on(&dungeon.course().maze, cell, way) {
        None => format!("no passage leads {} from here to be a bridge", way.name().to_lowercase()),
        Some(bridge) if earlier.contains(&bridge) => "this passage is a bridge already".to_owned(),
        Some(bridge) => return Ok(bridge),
    };
    Err(setting.error(cause))
}

/// A location, and the `N` words after it. `expected` is the message for a value of any other shape.
fn read_place<'a, const N: usize>(
    setting: &LevelSetting<'a>,
    dungeon: &Dungeon,
    expected: &str,
) -> Result<(Cell, [&'a str; N]), ReadError> {
    let words: Vec<&str> = setting.words().collect();
    let [row, col, rest @ ..] = &words[..] else { return Err(setting.error(expected)) };
    let (Ok(row), Ok(col), Ok(rest)) = (row.parse(), col.parse(), rest.try_into()) else {
        return Err(setting.error(expected));
    };
    let spot = Spot { row, col };
    let grid = dungeon.course().grid();
    let outside =
        || setting.error(format!("{spot} is outside the {grid} dungeon: rows and columns count from 0"));
    Ok((grid.find(spot).ok_or_else(outside)?, rest))
}

fn write_pieces(dungeon: &Dungeon) -> String {
    let grid = dungeon.course().grid();
    let Pieces { flasks, bridges, thief } = dungeon.pieces();
    let flasks = flasks.iter().map(|flask| format!("oil: {} {}\n", grid.spot(flask.cave), flask.oil));
    let bridges = bridges.iter().map(|it| format!("bridge: {} {}\n", grid.spot(it.from), it.way.letter()));
    let thief = thief.map(|cell| format!("thief: {}\n", grid.spot(cell)));
    flasks.chain(bridges).chain(thief).collect()
}
