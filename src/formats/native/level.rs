//! A whole level to text, and back.

use super::settings::{LevelSettings, TEXT_SETTINGS};
use super::{coin, dragon, dungeon};
use crate::formats::error::ReadError;
use crate::formats::lines::{FileLine, numbered_lines};
use crate::maze::Cell;
use crate::modes::dragon::{Place, Tile};
use crate::modes::{Level, Puzzle};

/// Reads what [`write_level`] wrote, and refuses anything else. It guesses at nothing.
pub fn read_level(text: &str) -> Result<Level, ReadError> {
    let lines = numbered_lines(text)?;
    // No row has a colon in it.
    let first_setting = lines.iter().position(|line| line.text.contains(':')).unwrap_or(lines.len());
    let (above, below) = lines.split_at(first_setting);
    let rows = without_blank_end(above);
    let settings = LevelSettings::read(
        below,
        &[&coin::SETTINGS[..], &dungeon::SETTINGS, &dragon::SETTINGS].concat(),
        "a level",
    )?;
    // A coin maze begins with the padding of a cell, a dragon maze with its size, and a dungeon with a location.
    let puzzle: Puzzle = match text.chars().next() {
        Some(' ') => coin::read(rows, &settings)?.into(),
        Some('1'..='9') => dragon::read(rows, &settings)?.into(),
        _ => dungeon::read(rows, &settings)?.into(),
    };
    check_is_as_written(&puzzle, &lines)?;
    Ok(settings.level_of(puzzle))
}

fn without_blank_end<'a>(lines: &'a [FileLine<'a>]) -> &'a [FileLine<'a>] {
    let blank_lines = lines.iter().rev().take_while(|line| line.text.is_empty()).count();
    &lines[..lines.len() - blank_lines]
}

/// The readers of rows and settings also serve files from outside, and forgive things. This takes all that back.
fn check_is_as_written(puzzle: &Puzzle, lines: &[FileLine<'_>]) -> Result<(), ReadError> {
    let is_text = |line: &FileLine<'_>| line.setting().is_some_and(|(name, _)| TEXT_SETTINGS.contains(&name));
    let text_lines = lines.iter().rev().take_while(|line| is_text(line)).count();
    let found = without_blank_end(&lines[..lines.len() - text_lines]);
    let written = write_level(&Level::new(puzzle.clone()));
    if found.iter().map(|line| line.text).eq(written.lines()) {
        return Ok(());
    }
    const CAUSE: &str = "this is not as Mazeward writes a level";
    let first_that_differs = found.iter().zip(written.lines()).find(|(line, written)| line.text != *written);
    Err(first_that_differs.map_or_else(|| ReadError::new(CAUSE), |(line, _)| line.error(CAUSE)))
}

/// A level file that reads back as the same level.
pub fn write_level(level: &Level) -> String {
    let mut text = match &level.puzzle {
        Puzzle::Dragon(maze) => dragon::write_header(maze),
        Puzzle::Coin(_) | Puzzle::Dungeon(_) => String::new(),
    };
    text += &draw(&level.puzzle, |_| None);

    let settings = write_settings(level);
    if settings.is_empty() {
        text.truncate(text.trim_end().len());
        return text + "\n";
    }
    // A dungeon that does not wrap ends in a blank line of its own.
    if !text.ends_with("\n\n") {
        text.push('\n');
    }
    text + &settings
}

fn write_settings(level: &Level) -> String {
    let mut text = match &level.puzzle {
        Puzzle::Coin(maze) => coin::write_settings(maze),
        Puzzle::Dungeon(dungeon) => dungeon::write_settings(dungeon),
        Puzzle::Dragon(maze) => dragon::write_settings(maze),
    };
    if let Some(name) = &level.name {
        text += &format!("name: {name}\n");
    }
    if let Some(author) = &level.author {
        text += &format!("author: {author}\n");
    }
    if let Some(tip) = &level.tip {
        text += &format!("tip: {tip}\n");
    }
    text
}

/// A puzzle's grid in its native notation. Where `mark` gives a character, it replaces the cell's own.
pub fn draw(puzzle: &Puzzle, mark: impl Fn(Cell) -> Option<char>) -> String {
    match puzzle {
        Puzzle::Coin(maze) => coin::draw(maze, mark),
        Puzzle::Dungeon(dungeon) => dungeon::draw(dungeon, mark),
        Puzzle::Dragon(maze) => dragon::draw(maze, mark),
    }
}

/// A puzzle's grid with `+` on each cell of a path but the start and the goal.
pub fn draw_path(puzzle: &Puzzle, path: impl IntoIterator<Item = Cell>) -> String {
    let course = puzzle.course();
    let mut is_marked = vec![false; course.grid().area()];
    for cell in path {
        is_marked[cell] = cell != course.start && !course.is_goal(cell);
    }
    // A dragon maze's pieces stay in view, since the route makes no sense without them.
    let is_piece = |cell| match puzzle {
        Puzzle::Dragon(maze) => maze.place(cell) != Place::Tile(Tile::Floor),
        _ => false,
    };
    draw(puzzle, |cell| (is_marked[cell] && !is_piece(cell)).then_some('+'))
}
