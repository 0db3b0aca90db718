//! Dragon maze files.

use super::settings::LevelSettings;
use crate::formats::error::{ReadError, quoted};
use crate::formats::file_line::FileLine;
use crate::formats::grid_size::check_sides;
use crate::formats::import::endpoints::place_once;
use crate::formats::import::sections::FileSections;
use crate::formats::import::size_line::SizeLine;
use crate::formats::import::tile_rows::TileRows;
use crate::maze::{Cell, Grid};
use crate::modes::MAX_SOLVED_SIDE;
use crate::modes::dragon::{Breed, Dragon, DragonMaze, MAX_CRACKED_WALLS, MAX_DRAGONS, MAX_ORBS, Tile};
use crate::modes::english::count;

/// The rows, the columns and the time limit.
const SIZE_LINE_NUMBERS: usize = 3;

pub(crate) fn read(
    sections: &FileSections<'_>,
    settings: &LevelSettings<'_>,
) -> Result<DragonMaze, ReadError> {
    let size_line = SizeLine::find(sections.above, SIZE_LINE_NUMBERS)?;
    let stated_grid = size_line.as_ref().map(|size| Grid::new(size.sides[0], size.sides[1]));
    let rows = TileRows::new(sections.rows, stated_grid.map(|grid| grid.cols))?;
    let Pieces { tiles, hero, dragons } = read_pieces(&rows)?;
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

    let breeds = read_breeds(settings, dragons.len())?;
    let maze = DragonMaze::new(rows.grid, tiles, hero);
    if !dragons.is_empty() {
        check_sides(rows.grid, MAX_SOLVED_SIDE, "a maze with a dragon")?;
        if let Some(orb) = maze.orbs().nth(MAX_ORBS) {
            let cause = format!("a maze with a dragon is limited to four ({MAX_ORBS}) orbs");
            return Err(rows.error_at(orb, cause));
        }
    }
    let dragons = dragons.into_iter().zip(breeds).map(|(start, breed)| Dragon { start, breed });
    let maze = maze.with_dragons(dragons.collect());
    // A limit of 0 is how a file says that there is none.
    Ok(maze.with_time_limit(time_limit.filter(|&turns| turns > 0)))
}

/// What a grid's letters stand for.
struct Pieces {
    tiles: Vec<Tile>,
    hero: Option<Cell>,
    dragons: Vec<Cell>,
}

fn read_pieces(rows: &TileRows<'_>) -> Result<Pieces, ReadError> {
    let mut pieces = Pieces { tiles: Vec::new(), hero: None, dragons: Vec::new() };
    let mut key = None;
    let mut cracked_walls = 0;
    for (cell, letter) in rows.tiles().enumerate() {
        let error = |cause| rows.error_at(cell, cause);
        let Some(tile) = read_tile(letter) else {
            return Err(error(format!(
                "{letter:?} is not a tile of a dragon maze: use X . H D K F E C P G or O"
            )));
        };
        pieces.tiles.push(tile);
        match letter {
            'K' => place_once(&mut key, cell, "key K", error)?,
            'H' => place_once(&mut pieces.hero, cell, "hero H", error)?,
            'D' if pieces.dragons.len() == MAX_DRAGONS => {
                return Err(error(format!("a fourth dragon D: a level is limited to three ({MAX_DRAGONS})")));
            }
            'D' => pieces.dragons.push(cell),
            'C' if cracked_walls == MAX_CRACKED_WALLS => {
                let cause =
                    format!("a ninth cracked wall C: a level is limited to eight ({MAX_CRACKED_WALLS})");
                return Err(error(cause));
            }
            'C' => cracked_walls += 1,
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
        'C' => Some(Tile::CrackedWall),
        'P' => Some(Tile::Plate),
        'G' => Some(Tile::ShutGate),
        'O' => Some(Tile::OpenGate),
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

/// One for each dragon.
fn read_breeds(settings: &LevelSettings<'_>, dragons: usize) -> Result<Vec<Breed>, ReadError> {
    let Some(setting) = settings.get("dragon") else { return Ok(vec![Breed::default(); dragons]) };
    let unknown = |name| {
        setting.error_at(name, format!("unknown breed {}: use stalker, hunter or swift", quoted(name)))
    };
    let breeds: Vec<Breed> = setting
        .words()
        .map(|name| Breed::named(name).ok_or_else(|| unknown(name)))
        .collect::<Result<_, _>>()?;
    match breeds[..] {
        [] => Err(unknown(setting.value)),
        [breed] => Ok(vec![breed; dragons]),
        _ if breeds.len() == dragons => Ok(breeds),
        _ => Err(setting.error(format!(
            "this names {} breeds for {}: give one for all, or one for each",
            breeds.len(),
            count(dragons, "dragon")
        ))),
    }
}

pub(super) fn is_piece(maze: &DragonMaze, cell: Cell) -> bool {
    letter(maze, cell) != '.'
}

fn letter(maze: &DragonMaze, cell: Cell) -> char {
    match maze.tile(cell) {
        _ if cell == maze.course().start => 'H',
        _ if maze.dragons().iter().any(|dragon| dragon.start == cell) => 'D',
        Tile::Wall => 'X',
        Tile::Floor => '.',
        Tile::Key => 'K',
        Tile::Orb => 'F',
        Tile::Exit => 'E',
        Tile::CrackedWall => 'C',
        Tile::Plate => 'P',
        Tile::ShutGate => 'G',
        Tile::OpenGate => 'O',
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
    let breeds: Vec<&str> = maze.dragons().iter().map(|dragon| dragon.breed.name()).collect();
    if breeds.is_empty() { String::new() } else { format!("dragon: {}\n", breeds.join(" ")) }
}
