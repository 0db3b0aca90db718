//! Dragon maze files.

use super::ReadError;
use super::ends::place_once;
use super::error::quoted;
use super::lines::check_size;
use super::recognise::Layout;
use super::settings::Settings;
use super::sheet::{Sheet, size_disagrees, size_numbers};
use crate::maze::{Cell, Grid};
use crate::modes::MAX_SOLVED_SIDE;
use crate::modes::dragon::{Breed, DragonMaze, MAX_ORBS, Tile};

pub(super) fn read(layout: &Layout<'_>, settings: &Settings<'_>) -> Result<DragonMaze, ReadError> {
    let header = layout.size_line().map(|line| Ok((line, size_numbers(line, 3)?))).transpose()?;
    let sheet = Sheet::new(layout.rows, header.as_ref().map(|(_, numbers)| numbers[1] as usize))?;

    let (mut tiles, mut hero, mut dragon, mut key) = (Vec::new(), None, None, None);
    for (cell, letter) in sheet.tiles().enumerate() {
        let fault = |cause| sheet.fault(cell, cause);
        tiles.push(match letter {
            'X' | '#' => Tile::Wall,
            '.' | ' ' => Tile::Floor,
            'E' => Tile::Exit,
            'F' => Tile::Orb,
            'K' => place_once(&mut key, cell, "key K", fault).map(|()| Tile::Key)?,
            'H' => place_once(&mut hero, cell, "hero H", fault).map(|()| Tile::Floor)?,
            'D' => place_once(&mut dragon, cell, "dragon D", fault).map(|()| Tile::Floor)?,
            stray => {
                return Err(fault(format!("{stray:?} is not a tile of a dragon maze: use X . H D K F or E")));
            }
        });
    }
    sheet.check_not_ragged()?;
    if let Some((line, numbers)) = &header
        && [sheet.grid.rows, sheet.grid.cols] != [numbers[0] as usize, numbers[1] as usize]
    {
        return Err(size_disagrees(line, numbers, sheet.grid));
    }
    let time_limit = header.and_then(|(_, numbers)| numbers.get(2).copied());
    if time_limit.is_none() {
        check_no_time_limit_is_skipped(layout, sheet.grid)?;
    }
    let hero = hero.ok_or_else(|| ReadError::new("the dragon maze has no hero H to start from"))?;
    if !tiles.contains(&Tile::Exit) {
        return Err(ReadError::new("the dragon maze has no exit E"));
    }

    let breed = read_breed(settings)?;
    let mut maze = DragonMaze::new(sheet.grid, tiles, hero);
    if let Some(dragon) = dragon {
        check_size(sheet.grid, MAX_SOLVED_SIDE, "a maze with a dragon")?;
        if let Some(orb) = maze.orbs().nth(MAX_ORBS) {
            return Err(
                sheet.fault(orb, format!("a maze with a dragon is limited to four ({MAX_ORBS}) orbs"))
            );
        }
        maze = maze.with_dragon(dragon, breed);
    }
    Ok(maze.with_time_limit(time_limit.filter(|&turns| turns > 0)))
}

/// A header in some other shape would pass for prose, and take its time limit with it.
fn check_no_time_limit_is_skipped(layout: &Layout<'_>, grid: Grid) -> Result<(), ReadError> {
    let lines =
        layout.above.iter().filter(|line| line.text.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    let numbers = lines.flat_map(|line| {
        line.text
            .split(|c: char| !c.is_ascii_digit())
            .flat_map(move |word| word.parse().map(|number: usize| (line, number)))
    });
    match numbers.take(3).collect::<Vec<_>>()[..] {
        [(line, rows), (_, cols), (_, limit)] if Grid::new(rows, cols) == grid => {
            Err(line
                .error(format!("if this is a header, write it as the one line \"{rows} {cols} {limit}\"")))
        }
        _ => Ok(()),
    }
}

fn read_breed(settings: &Settings<'_>) -> Result<Breed, ReadError> {
    let Some(setting) = settings.one("dragon") else { return Ok(Breed::default()) };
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
    maze.breed().map(|breed| format!("dragon: {}\n", breed.name())).unwrap_or_default()
}
