//! Dragon maze files.

use super::endpoints::place_once;
use super::error::{ReadError, quoted};
use super::file_line::FileLine;
use super::file_sections::FileSections;
use super::grid_size::check_size;
use super::level_settings::LevelSettings;
use super::size_line::SizeLine;
use super::tile_rows::TileRows;
use crate::maze::{Cell, Grid};
use crate::modes::MAX_SOLVED_SIDE;
use crate::modes::dragon::{Breed, DragonMaze, MAX_ORBS, Tile};

/// The rows, the columns and the time limit.
const SIZE_LINE_NUMBERS: usize = 3;

pub(super) fn read(
    sections: &FileSections<'_>,
    settings: &LevelSettings<'_>,
) -> Result<DragonMaze, ReadError> {
    let size_line = SizeLine::find(sections.above, SIZE_LINE_NUMBERS)?;
    let stated_grid = size_line.as_ref().map(|size| Grid::new(size.sides[0], size.sides[1]));
    let rows = TileRows::new(sections.rows, stated_grid.map(|grid| grid.cols))?;
    let Pieces { tiles, hero, dragon } = read_pieces(&rows)?;
    rows.check_not_ragged()?;
    if let Some(size_line) = &size_line
        && stated_grid != Some(rows.grid)
    {
        return Err(size_line.mismatch_error(rows.grid));
    }
    let time_limit = size_line.and_then(|size| size.time_limit);
    if time_limit.is_none() {
        check_no_time_limit_is_skipped(sections.above, rows.grid)?;
    }
    let hero = hero.ok_or_else(|| ReadError::new("the dragon maze has no hero H to start from"))?;
    if !tiles.contains(&Tile::Exit) {
        return Err(ReadError::new("the dragon maze has no exit E"));
    }

    let breed = read_breed(settings)?;
    let mut maze = DragonMaze::new(rows.grid, tiles, hero);
    if let Some(dragon) = dragon {
        check_size(rows.grid, MAX_SOLVED_SIDE, "a maze with a dragon")?;
        if let Some(orb) = maze.orbs().nth(MAX_ORBS) {
            let cause = format!("a maze with a dragon is limited to four ({MAX_ORBS}) orbs");
            return Err(rows.error_at(orb, cause));
        }
        maze = maze.with_dragon(dragon, breed);
    }
    // A limit of 0 is how a file says that there is none.
    Ok(maze.with_time_limit(time_limit.filter(|&turns| turns > 0)))
}

/// What a grid's letters stand for.
struct Pieces {
    tiles: Vec<Tile>,
    hero: Option<Cell>,
    dragon: Option<Cell>,
}

fn read_pieces(rows: &TileRows<'_>) -> Result<Pieces, ReadError> {
    let mut pieces = Pieces { tiles: Vec::new(), hero: None, dragon: None };
    let mut key = None;
    for (cell, letter) in rows.tiles().enumerate() {
        let error = |cause| rows.error_at(cell, cause);
        let Some(tile) = read_tile(letter) else {
            return Err(error(format!("{letter:?} is not a tile of a dragon maze: use X . H D K F or E")));
        };
        pieces.tiles.push(tile);
        match letter {
            'K' => place_once(&mut key, cell, "key K", error)?,
            'H' => place_once(&mut pieces.hero, cell, "hero H", error)?,
            'D' => place_once(&mut pieces.dragon, cell, "dragon D", error)?,
            _ => {}
        }
    }
    Ok(pieces)
}

fn read_tile(letter: char) -> Option<Tile> {
    match letter {
        'X' | '#' => Some(Tile::Wall),
        '.' | ' ' | 'H' | 'D' => Some(Tile::Floor),
        'E' => Some(Tile::Exit),
        'F' => Some(Tile::Orb),
        'K' => Some(Tile::Key),
        _ => None,
    }
}

/// A header in some other shape would pass for prose, and its time limit would be silently lost.
fn check_no_time_limit_is_skipped(above: &[FileLine<'_>], grid: Grid) -> Result<(), ReadError> {
    let starts_with_digit =
        |line: &&FileLine<'_>| line.text.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let mut lines = above.iter().filter(starts_with_digit);
    let numbers: Vec<usize> = lines.clone().flat_map(|line| numbers_in(line.text)).take(3).collect();
    if let [rows, cols, limit] = numbers[..]
        && Grid::new(rows, cols) == grid
        && let Some(line) = lines.find(|line| numbers_in(line.text).next().is_some())
    {
        return Err(
            line.error(format!("if this is a header, write it as the one line \"{rows} {cols} {limit}\""))
        );
    }
    Ok(())
}

fn numbers_in(text: &str) -> impl Iterator<Item = usize> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse)
}

fn read_breed(settings: &LevelSettings<'_>) -> Result<Breed, ReadError> {
    let Some(setting) = settings.get("dragon") else { return Ok(Breed::default()) };
    let breed = Breed::ALL.into_iter().find(|breed| breed.name().eq_ignore_ascii_case(setting.value));
    breed.ok_or_else(|| {
        setting.error(format!("unknown breed {}: use stalker, hunter or swift", quoted(setting.value)))
    })
}

pub(super) fn is_piece(maze: &DragonMaze, cell: Cell) -> bool {
    letter(maze, cell) != '.'
}

fn letter(maze: &DragonMaze, cell: Cell) -> char {
    match maze.tile(cell) {
        _ if cell == maze.course().start => 'H',
        _ if maze.dragon_start() == Some(cell) => 'D',
        Tile::Wall => 'X',
        Tile::Floor => '.',
        Tile::Key => 'K',
        Tile::Orb => 'F',
        Tile::Exit => 'E',
    }
}

pub(super) fn draw(maze: &DragonMaze, mark: impl Fn(Cell) -> Option<char>) -> String {
    let grid = maze.course().grid();
    let mut text = String::new();
    for row in 0..grid.rows {
        let cells = grid.cell(row, 0)..grid.cell(row + 1, 0);
        text.extend(cells.map(|cell| mark(cell).unwrap_or_else(|| letter(maze, cell))));
        text.push('\n');
    }
    text
}

pub(super) fn write_header(maze: &DragonMaze) -> String {
    let grid = maze.course().grid();
    format!("{} {} {}\n", grid.rows, grid.cols, maze.time_limit().unwrap_or(0))
}

pub(super) fn write_settings(maze: &DragonMaze) -> String {
    match maze.breed() {
        Some(breed) => format!("dragon: {}\n", breed.name()),
        None => String::new(),
    }
}
