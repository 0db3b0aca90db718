//! Dragon maze files.

use super::settings::LevelSettings;
use crate::formats::error::{ReadError, quoted};
use crate::formats::lines::{FileLine, RowWidths, check_size};
use crate::maze::{Cell, Grid};
use crate::modes::dragon::{Breed, DragonMaze, Place, Tile, check_limits};
use crate::modes::english::count;

pub(crate) const SETTINGS: [&str; 1] = ["dragon"];

/// `lines` are the header and the rows, as the game writes them.
pub(super) fn read(lines: &[FileLine<'_>], settings: &LevelSettings<'_>) -> Result<DragonMaze, ReadError> {
    let [header, rows @ ..] = lines else { return Err(ReadError::new("the dragon maze has no rows")) };
    let time_limit = header.words().nth(2).and_then(|turns| turns.parse().ok());
    let widths = RowWidths::measure(rows, |row| row.text.chars().count());
    widths.check_equal("tiles")?;
    let grid = Grid::new(rows.len(), widths.widest());
    check_size(grid)?;
    let letters = rows.iter().flat_map(|row| row.text.chars());
    let error_at = |cell: Cell, cause| rows[cell / grid.cols].error_at_offset(cell % grid.cols, cause);
    let places = read_places(grid, letters, error_at)?;
    build(grid, places, time_limit, settings)
}

/// `letters` are in reading order.
pub(crate) fn read_places(
    grid: Grid,
    letters: impl Iterator<Item = char>,
    error_at: impl Fn(Cell, String) -> ReadError,
) -> Result<Vec<Place>, ReadError> {
    let known: Vec<Place> = Place::all().collect();
    let mut places = Vec::with_capacity(grid.area());
    for (cell, letter) in letters.enumerate() {
        let Some(&place) = known.iter().find(|place| place.letter() == letter) else {
            let letters: Vec<String> = known.iter().map(|place| place.letter().to_string()).collect();
            let cause =
                format!("{letter:?} is not a tile of a dragon maze: use one of {}", letters.join(" "));
            return Err(error_at(cell, cause));
        };
        places.push(place);
    }
    check_limits(grid, &places).map_err(|broken| match broken.cell {
        Some(cell) => error_at(cell, broken.cause),
        None => broken.into(),
    })?;
    Ok(places)
}

pub(crate) fn build(
    grid: Grid,
    mut places: Vec<Place>,
    time_limit: Option<u32>,
    settings: &LevelSettings<'_>,
) -> Result<DragonMaze, ReadError> {
    if !places.contains(&Place::Hero) {
        return Err(ReadError::new("the dragon maze has no hero H to start from"));
    }
    if !places.contains(&Place::Tile(Tile::Exit)) {
        return Err(ReadError::new("the dragon maze has no exit E"));
    }
    let dragons: Vec<&mut Place> = places.iter_mut().filter(|place| place.is_dragon()).collect();
    let breeds = read_breeds(settings, dragons.len())?;
    for (dragon, breed) in dragons.into_iter().zip(breeds) {
        *dragon = Place::Dragon(breed);
    }
    // A limit of 0 is how a file says that there is none.
    Ok(DragonMaze::of_places(grid, &places).with_time_limit(time_limit.filter(|&turns| turns > 0)))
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

pub(super) fn draw(maze: &DragonMaze, mark: impl Fn(Cell) -> Option<char>) -> String {
    let grid = maze.course().grid();
    let mut text = String::new();
    for row in 0..grid.rows {
        let cells = grid.cell(row, 0)..grid.cell(row + 1, 0);
        text.extend(cells.map(|cell| mark(cell).unwrap_or_else(|| maze.place(cell).letter())));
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

/// A plain maze, in the letters that other programs know best.
pub fn write_tile_maze(maze: &DragonMaze) -> String {
    let letter = |cell| match maze.place(cell) {
        Place::Hero => 'S',
        Place::Tile(Tile::Wall) => '#',
        Place::Tile(Tile::Exit) => 'E',
        _ => ' ',
    };
    draw(maze, |cell| Some(letter(cell)))
}
