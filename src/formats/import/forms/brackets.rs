//! Rows in brackets: a list of rows as JSON or Python writes it.
//!
//! A TOML array takes in both, with either kind of quote, commas at the ends and comments.

use toml_edit::Value;

use super::tile_maze::{self, Letters, Wall, ask_for_the_wall, ask_which_digit};
use crate::formats::error::{ReadError, quoted};
use crate::formats::import::endpoints::{ReadOptions, is_mark};
use crate::formats::import::notation::{TILE_WALLS, is_a_table_of_places};
use crate::formats::import::sections::known_setting;
use crate::formats::lines::{FileLine, LineKind, check_size, too_large};
use crate::maze::{Cell, Grid, MAX_CELLS, MAX_SIDE};
use crate::modes::dragon::DragonMaze;

/// `None` if the text is not such a list. Digits with no commas between them are left to the readers of lines.
pub(crate) fn read(text: &str, options: ReadOptions) -> Option<Result<DragonMaze, ReadError>> {
    let list = find_list(text)?;
    if list.matches([',', '[']).count() > MAX_CELLS + 3 * MAX_SIDE {
        return Some(Err(too_large("there are more tiles")));
    }
    // TOML does not take a carriage return on its own for the end of a line.
    match list.replace('\r', "\n").parse() {
        Ok(value) => Some(read_rows(&value, options)),
        Err(error) => {
            let offset = error.span().map_or(0, |span| span.start);
            let word = bare_word_at(list, offset);
            if word.is_none() && !list.contains(['"', '\'']) && list.lines().count() > 1 {
                return None;
            }
            let before = list.as_ptr().addr() - text.as_ptr().addr() + offset;
            let line = text.bytes().take(before).filter(|&byte| byte == b'\n').count() + 1;
            let cause =
                word.map_or_else(|| format!("this list of rows is broken: {}", error.message()), not_a_tile);
            Some(Err(ReadError::new(format!("line {line}: {cause}"))))
        }
    }
}

/// A word such as `None`, which TOML would call a badly spelt number.
fn bare_word_at(list: &str, offset: usize) -> Option<&str> {
    let word = list.get(offset..)?.split(|c: char| !c.is_ascii_alphabetic()).next()?;
    ["None", "null", "True", "False"].contains(&word).then_some(word)
}

fn not_a_tile(text: &str) -> String {
    format!("a tile in brackets is one digit or letter, not {}", quoted(text))
}

/// It begins a line or follows `maze =`, and nothing but punctuation follows it. A setting's value is no part of one.
fn find_list(text: &str) -> Option<&str> {
    let is_punctuation = |c: char| c.is_whitespace() || ");`".contains(c);
    let is_a_setting =
        |text: &str| known_setting(&FileLine { number: 0, text, kind: LineKind::Text }).is_some();
    let mut lines = text.split(['\n', '\r']);
    let first_line = lines.find(|line| line.contains('[') && !is_a_setting(line))?;
    if lines.any(is_a_setting) {
        return None;
    }
    let start = first_line.as_ptr().addr() - text.as_ptr().addr() + first_line.find('[')?;
    let (before, list) = text.split_at(start);
    let list = list.trim_end_matches(is_punctuation);
    let lead = before.rsplit(['\n', '\r']).next()?.trim();
    let is_well_led = lead.is_empty() || lead.ends_with(['=', '(']);
    let holds_rows = list[1..].trim_start().starts_with(['[', '"', '\'', '#']);
    (is_well_led && holds_rows && list.ends_with([']', ','])).then_some(list)
}

fn read_rows(list: &Value, options: ReadOptions) -> Result<DragonMaze, ReadError> {
    let rows = list.as_array().into_iter().flatten().map(letters_of_row);
    let rows: Vec<Vec<char>> = rows.collect::<Result<_, _>>()?;
    let grid = Grid::new(rows.len(), rows.first().map_or(0, Vec::len));
    check_size(grid)?;
    if grid.area() == 0 {
        return Err(ReadError::unknown_form());
    }
    if let Some(row) = rows.iter().position(|row| row.len() != grid.cols) {
        let cause =
            format!("ragged rows: row {row} has {} tiles, and row 0 has {}", rows[row].len(), grid.cols);
        return Err(ReadError::new(cause));
    }
    let letters = rows.concat();
    let known_wall = TILE_WALLS.into_iter().find(|wall| letters.contains(wall));
    let wall = match (options.wall, known_wall) {
        (Some(named), _) => Wall::Named(named),
        (None, Some(known)) => Wall::Known(known),
        (None, None) if is_a_table_of_places(&rows) => return Err(ReadError::unknown_form()),
        (None, None) if letters.iter().any(char::is_ascii_digit) => {
            return Err(ask_which_digit(letters.into_iter()));
        }
        (None, None) if letters.iter().all(|&c| is_mark(c) || matches!(c, '.' | ' ')) => {
            Wall::Known(TILE_WALLS[0])
        }
        (None, None) => return Err(ask_for_the_wall(&rows)),
    };
    let error_at = |cell: Cell, cause: String| ReadError::new(format!("at {}: {cause}", grid.spot(cell)));
    let (tiles, endpoints) = Letters { letters, error_at: &error_at }.read(wall, options)?;
    tile_maze::build(grid, tiles, endpoints)
}

fn letters_of_row(row: &Value) -> Result<Vec<char>, ReadError> {
    match row {
        Value::String(text) => Ok(text.value().to_ascii_uppercase().chars().collect()),
        Value::Array(tiles) => tiles.iter().map(letter_of_tile).collect(),
        _ => Err(ReadError::unknown_form()),
    }
}

fn letter_of_tile(tile: &Value) -> Result<char, ReadError> {
    let text = match tile {
        Value::Integer(number) => number.value().to_string(),
        Value::String(text) => text.value().to_ascii_uppercase(),
        Value::Float(number) => format!("{:?}", number.value()),
        Value::Boolean(truth) => truth.value().to_string(),
        _ => return Err(ReadError::unknown_form()),
    };
    text.parse().map_err(|_| ReadError::new(not_a_tile(&text)))
}
