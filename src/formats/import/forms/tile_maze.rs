//! Tile mazes from course work and the like. They open as dragon mazes with no dragon or key.

use std::collections::{BTreeMap, BTreeSet};

use crate::formats::error::ReadError;
use crate::formats::import::endpoints::{Endpoints, ReadOptions, is_mark, is_pacman_floor};
use crate::formats::import::notation::is_punctuated_digits;
use crate::formats::import::sections::FileSections;
use crate::formats::import::size_line::{Header, SizeLine};
use crate::formats::import::strokes::{is_a_line, is_vertical};
use crate::formats::import::tile_rows::TileRows;
use crate::formats::import::wall_letters::WallLetters;
use crate::formats::lines::{FileLine, LineKind, is_separator};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Grid, Maze};
use crate::modes::dragon::{DragonMaze, Tile};

/// The rows and the columns, in either order.
const SIZE_LINE_NUMBERS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wall {
    /// One that needs no option. A character that means nothing is then a mistake.
    Known(char),
    /// With `--wall`. A character that means nothing is then floor.
    Named(WallLetters),
}

impl Wall {
    fn includes(&self, letter: char) -> bool {
        match self {
            Self::Known(wall) => letter == *wall,
            Self::Named(walls) => walls.contains(letter),
        }
    }
}

pub(crate) fn read(
    sections: &FileSections<'_>,
    wall: Wall,
    options: ReadOptions,
) -> Result<DragonMaze, ReadError> {
    let header = Header::of(sections.above, sections.rows.len());
    let size_line = SizeLine::find(header.to_the_size_line, SIZE_LINE_NUMBERS)?;
    let stated_cols = size_line.as_ref().and_then(|size| size.other_side(sections.rows.len()));
    let rows = if matches!(wall, Wall::Named(_)) && is_punctuated_digits(sections.rows) {
        TileRows::of_digits(sections.rows)?
    } else {
        TileRows::new(sections.rows, stated_cols)?
    };
    if sections.notation.may_hold_prose() {
        rows.check_not_ragged()?;
    }

    let letters =
        Letters { letters: rows.tiles().collect(), error_at: &|cell, cause| rows.error_at(cell, cause) };
    let (tiles, endpoints) = letters.read(wall, options)?;
    if let Some(size_line) = size_line
        && stated_cols != Some(rows.grid.cols)
    {
        return Err(size_line.mismatch_error(rows.grid));
    }
    header.check_no_places_are_lost(&endpoints)?;
    build(rows.grid, tiles, endpoints)
}

/// A grid of digits cannot be read until its wall is named. Whatever else is wrong with it is said first.
pub(crate) fn explain_digits(sections: &FileSections<'_>) -> ReadError {
    TileRows::of_digits(sections.rows).map_or_else(|error| error, |rows| ask_which_digit(rows.tiles()))
}

/// A tile maze's characters, in reading order and upper case.
pub(super) struct Letters<'a> {
    pub letters: Vec<char>,
    pub error_at: &'a dyn Fn(Cell, String) -> ReadError,
}

impl Letters<'_> {
    /// The walls and floor, and the marks on them.
    pub fn read(&self, wall: Wall, options: ReadOptions) -> Result<(Vec<Tile>, Endpoints), ReadError> {
        let Self { letters, error_at } = self;
        if let Wall::Named(walls) = wall
            && !letters.iter().any(|&letter| walls.contains(letter))
        {
            return Err(ReadError::new(format!(
                "--wall names '{}', but the grid has none",
                String::from(walls)
            )));
        }
        let is_pacman = wall.includes('%') && letters.contains(&'P') && letters.contains(&'.');
        let mut endpoints = Endpoints::new(options);
        for (cell, &letter) in letters.iter().enumerate() {
            match (letter, wall) {
                _ if wall.includes(letter) => {}
                ('.', _) if is_pacman => endpoints.mark_goal(cell),
                _ if is_pacman && is_pacman_floor(letter) => {}
                _ if is_mark(letter) => endpoints.mark(letter, cell, |cause| error_at(cell, cause))?,
                ('.' | ' ', _) | (_, Wall::Named(_)) => {}
                (_, Wall::Known(wall)) => return Err(self.explain_stray(cell, wall)),
            }
        }
        let tiles =
            letters.iter().map(|&letter| if wall.includes(letter) { Tile::Wall } else { Tile::Floor });
        Ok((tiles.collect(), endpoints))
    }

    fn explain_stray(&self, cell: Cell, wall: char) -> ReadError {
        if has_walls_of_lines(&self.letters) {
            return ReadError::unknown_form();
        }
        let stray = self.letters[cell];
        if is_separator(stray) {
            let cause = format!("{stray:?} parts some tiles but not all: write . in each empty cell");
            return (self.error_at)(cell, cause);
        }
        let cause = format!("{stray:?} is not a tile of this maze");
        let advice = format!("{cause}: {}", advise(wall, &self.letters));
        (self.error_at)(cell, cause).unless_read_with_wall(wall, advice)
    }
}

/// With `--wall`, a route would go straight through them.
fn has_walls_of_lines(letters: &[char]) -> bool {
    let lines: Vec<char> = letters.iter().copied().filter(|&c| is_a_line(c)).collect();
    lines.len() > 2 && lines.iter().any(|&c| is_vertical(c) || c != lines[0])
}

/// Walls and floor, with the goals as open exits.
pub(super) fn build(grid: Grid, mut tiles: Vec<Tile>, endpoints: Endpoints) -> Result<DragonMaze, ReadError> {
    let (start, goals) =
        endpoints.resolve(grid, |cell| tiles[cell] == Tile::Wall, || openings(grid, &tiles))?;
    for goal in goals {
        tiles[goal] = Tile::Exit;
    }
    Ok(DragonMaze::new(grid, tiles, start))
}

/// The first tile of each run of floor in the border. It stops at three, since only two are of use.
pub(super) fn openings(grid: Grid, tiles: &[Tile]) -> Vec<Cell> {
    let is_open = |cell: Cell| tiles[cell] != Tile::Wall && grid.is_on_edge(grid.spot(cell));
    let border = Maze::of_tiles(grid, is_open);
    let mut openings = Vec::new();
    while openings.len() < 3 {
        let walks = distances(&border, &openings, |_| false);
        let Some(next) = (0..grid.area()).find(|&cell| walks[cell] == UNREACHED && is_open(cell)) else {
            break;
        };
        openings.push(next);
    }
    openings
}

/// A character that comes no more often than this is taken for a start or a goal.
const MOST_OF_A_MARK: usize = 2;
/// Fewer lines than this are often of one length by chance.
const LEAST_ROWS: usize = 3;

/// The grid would be the last paragraph of `lines`.
pub(crate) fn explain_no_grid(lines: &[FileLine<'_>]) -> ReadError {
    let is_text = |line: &&FileLine<'_>| line.kind == LineKind::Text;
    let paragraph = || lines.iter().rev().skip_while(|line| !is_text(line)).take_while(is_text);
    let width = paragraph().next().map(FileLine::length);
    let rows = paragraph().filter(|line| Some(line.length()) == width);
    let letters = |line: &FileLine<'_>| {
        line.text.trim().to_ascii_uppercase().chars().filter(|&c| c == ' ' || !is_separator(c)).collect()
    };
    ask_for_the_wall(&rows.map(letters).collect::<Vec<_>>())
}

pub(super) fn ask_for_the_wall(rows: &[Vec<char>]) -> ReadError {
    let Some(wall) = likely_wall(rows) else { return ReadError::unknown_form() };
    let advice = format!("its tiles are not the usual ones: {}", advise(wall, &rows.concat()));
    ReadError::unknown_form().unless_read_with_wall(wall, advice)
}

fn count<'a>(letters: impl Iterator<Item = &'a char>) -> BTreeMap<char, usize> {
    let mut counts = BTreeMap::new();
    letters.for_each(|&letter| *counts.entry(letter).or_default() += 1);
    counts
}

/// What looks like the wall may be the floor, unless the commonest other character is a usual floor.
fn advise(wall: char, letters: &[char]) -> String {
    let others = count(letters.iter().filter(|&&letter| letter != wall && !is_mark(letter)));
    match others.into_iter().max_by_key(|&(_, count)| count) {
        None | Some(('.' | ' ', _)) => format!("if all but {wall:?} is floor, say so with --wall '{wall}'"),
        Some((other, _)) => format!("say which is the wall, with --wall '{wall}' or --wall '{other}'"),
    }
}

/// `--wall` makes all else floor, so there must be just one kind of wall and one of floor.
fn likely_wall(rows: &[Vec<char>]) -> Option<char> {
    let mut counts = count(rows.iter().flatten().filter(|&&letter| letter != ' '));
    let letters: usize = counts.values().sum();
    counts.retain(|_, count| *count > MOST_OF_A_MARK);
    let tiles: usize = counts.values().sum();
    if rows.len() < LEAST_ROWS || 2 * tiles <= letters {
        return None;
    }

    let kinds = || counts.keys().copied();
    let has_spaces_for_floor = rows.iter().any(|row| row.windows(2).any(|pair| pair == [' ', ' ']));
    let has_too_many_kinds = counts.len() + usize::from(has_spaces_for_floor) > 2;
    let has_two_walls = kinds().filter(|&kind| is_a_line(kind)).count() > 1;
    // Digits that could be a grid have been taken for one, so these are numbers.
    let is_numbers = kinds().all(|kind| kind.is_ascii_digit()) && !has_spaces_for_floor;
    if has_too_many_kinds || has_two_walls || is_numbers || kinds().any(char::is_control) {
        return None;
    }
    let rows_that_start_with = |kind: &char| rows.iter().filter(|row| row.first() == Some(kind)).count();
    kinds().filter(|&kind| kind != '.').max_by_key(rows_that_start_with)
}

pub(super) fn ask_which_digit(letters: impl Iterator<Item = char>) -> ReadError {
    let digits = Vec::from_iter(BTreeSet::from_iter(letters.filter(char::is_ascii_digit)));
    let examples = match digits[..] {
        [] => return ReadError::unknown_form(),
        [only] => format!("--wall {only}"),
        [first, second] => format!("--wall {second} or --wall {first}"),
        [_, second, third, ..] => format!("--wall {second}, or --wall {second}{third} for several"),
    };
    let listed = Vec::from_iter(digits.iter().map(char::to_string)).join(", ");
    let cause = format!("any of its digits ({listed}) may be wall: say which, as in {examples}");
    ReadError::unknown_form().unless_read_with_wall(digits[digits.len() - 1], cause)
}
