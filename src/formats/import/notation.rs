//! The notations that a maze comes in, and how well a line fits each.

use std::collections::BTreeSet;

use super::endpoints::{is_mark, is_pacman_floor};
use super::strokes::{is_drawing_character, looks_drawn};
use super::wall_letters::WallLetters;
use crate::formats::lines::{FileLine, LineKind, is_number, is_separator};
use crate::formats::native::coin::square_named;
use crate::modes::coin::Square;

/// The walls that are recognised without `--wall`, the likeliest first.
pub(super) const TILE_WALLS: [char; 5] = ['#', 'X', '*', '%', '█'];

/// With more kinds of stray character than this, rows are lettering or a table, and no maze with a slip in it.
const MOST_KINDS_OF_STRAY: usize = 3;

fn is_basic_dragon_tile(c: char) -> bool {
    matches!(c, 'X' | '#' | '.' | 'H' | 'D' | 'K' | 'F' | 'E')
}

/// Whether a line is a row of a dragon maze even if its cracked walls, plates and gates are not counted.
pub(super) fn is_row_of_basic_dragon_tiles(line: &FileLine<'_>) -> bool {
    fit_characters(line, is_basic_dragon_tile).is_row()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Coin,
    Dungeon,
    Dragon,
    /// A tile maze whose wall is one of [`TILE_WALLS`].
    Tiles {
        wall: char,
    },
    /// A tile maze whose wall the player named. `floor` is whatever else its rows hold.
    NamedWall {
        walls: WallLetters,
        floor: BTreeSet<char>,
    },
    /// A tile maze of digits, which cannot be read until its wall is named.
    Digits,
    /// With posts, box characters or underscores.
    Drawn,
    Hex,
    MovingAi,
}

/// How much of a line is tiles of some notation.
#[derive(Clone, Copy, Default)]
pub(crate) struct LineFit {
    tiles: usize,
    /// The tiles and the strays together.
    total: usize,
    /// How many characters those tiles have, gaps aside.
    pub evidence: usize,
}

impl LineFit {
    fn add_tile(&mut self, characters: usize) {
        self.tiles += 1;
        self.total += 1;
        self.evidence += characters;
    }

    fn add_stray(&mut self) {
        self.total += 1;
    }

    /// Three quarters is enough, so that a row with a typing mistake reaches the reader that can explain it.
    pub fn is_row(self) -> bool {
        self.evidence > 0 && self.tiles * 4 >= self.total * 3
    }

    pub fn is_all_tiles(self) -> bool {
        self.evidence > 0 && self.tiles == self.total
    }
}

impl Notation {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Coin => "a coin maze",
            Self::Dungeon => "a dungeon",
            Self::Dragon => "a dragon maze",
            Self::Tiles { .. } | Self::NamedWall { .. } | Self::Digits => "a tile maze",
            Self::Drawn => "a drawn maze",
            Self::Hex => "a maze of hex walls",
            Self::MovingAi => "a Moving AI map",
        }
    }

    /// Whether this is one of the game's own notations, which it also writes.
    pub fn is_native(&self) -> bool {
        matches!(self, Self::Coin | Self::Dungeon | Self::Dragon)
    }

    pub fn is_tile_maze(&self) -> bool {
        matches!(self, Self::Tiles { .. } | Self::NamedWall { .. } | Self::Digits)
    }

    pub fn is_wall(&self, c: char) -> bool {
        match self {
            Self::Tiles { wall } => c.eq_ignore_ascii_case(wall),
            Self::NamedWall { walls, .. } => walls.contains(c),
            _ => matches!(c, '#' | 'X' | 'x'),
        }
    }

    fn is_tile(&self, c: char) -> bool {
        match self {
            Self::Dungeon => matches!(c, '0' | 'S' | 'E' | '-' | '|'),
            Self::Dragon => is_basic_dragon_tile(c) || matches!(c, 'C' | 'P' | 'G' | 'O'),
            Self::Tiles { wall } => is_mark(c) || c == *wall || c == '.',
            Self::NamedWall { walls, floor } => is_mark(c) || walls.contains(c) || floor.contains(&c),
            Self::Digits => is_mark(c) || c.is_ascii_digit() || BRACKETS.contains(c),
            // Other marks are left out, or a title such as "Page" would be a row.
            Self::Drawn => is_drawing_character(c) || matches!(c, '.' | 'S' | 'G'),
            Self::Hex => c.is_ascii_hexdigit(),
            Self::Coin | Self::MovingAi => false,
        }
    }

    /// Some characters are tiles only beside a wall.
    fn is_tile_beside_a_wall(&self, c: char) -> bool {
        match self {
            Self::Tiles { wall: '%' } => self.is_tile(c) || is_pacman_floor(c),
            Self::Drawn => self.is_tile(c) || is_mark(c),
            _ => self.is_tile(c),
        }
    }

    pub fn fit(&self, line: &FileLine<'_>) -> LineFit {
        if line.kind != LineKind::Text || self.lacks_digits(line) {
            return LineFit::default();
        }
        match self {
            Self::Coin => fit_coin_words(line),
            Self::Drawn if !line.text.contains(is_drawing_character) => LineFit::default(),
            Self::Drawn | Self::Tiles { .. } if line.text.contains(['%', '|', '│', '┃', '║']) => {
                fit_characters(line, |c| self.is_tile_beside_a_wall(c))
            }
            _ => fit_characters(line, |c| self.is_tile(c)),
        }
    }

    /// Every row of a grid of digits has one. A title such as "Deep" has none, but is mostly marks.
    fn lacks_digits(&self, line: &FileLine<'_>) -> bool {
        let is_of_digits = match self {
            Self::NamedWall { walls, floor } => {
                walls.letters().all(|wall| wall.is_ascii_digit()) && floor.range('0'..='9').count() > 1
            }
            other => *other == Self::Digits,
        };
        is_of_digits && !line.text.contains(|c: char| c.is_ascii_digit())
    }

    /// Whether a named wall has so many kinds of floor that a row of another length may be lettering.
    pub fn may_hold_prose(&self) -> bool {
        let Self::NamedWall { walls, floor } = self else { return false };
        let is_odd = |&&c: &&char| !(is_mark(c) || is_separator(c) || walls.contains(c) || c == '.');
        floor.iter().filter(is_odd).count() > MOST_KINDS_OF_STRAY
    }

    /// Whether a line is wall from end to end.
    pub fn is_all_wall(&self, line: &FileLine<'_>) -> bool {
        line.text.trim().chars().all(|c| self.is_wall(c))
    }

    /// A measure that is the same for all the rows of one grid.
    pub fn width(&self, line: &FileLine<'_>) -> usize {
        match self {
            Self::Coin => line.words().count(),
            Self::Dungeon => line.text.trim().chars().count().div_ceil(3),
            _ => line.length(),
        }
    }

    /// Whether rows that fit this notation also hold what sets it apart from the others.
    pub fn is_plausible(&self, rows: &[FileLine<'_>]) -> bool {
        let has = |test: &dyn Fn(char) -> bool| rows.iter().any(|row| row.text.chars().any(test));
        let has_any = |characters: &str| has(&|c| characters.contains(c));
        match self {
            Self::Coin => {
                let has_piles = has_any("23456789") || (has_any("1") && !has_any("0"));
                let is_marked_as_one =
                    has_any("Dd") || (has_any("Ss#") && has_piles && !has_a_zero_tile(rows));
                is_marked_as_one && !is_spaced_floor(rows)
            }
            Self::Dungeon => {
                let is_laid_out = has_any("-|") || rows.iter().any(|row| row.text.trim().contains("  "));
                let starts_at_a_location =
                    |row: &FileLine<'_>| row.text.trim_start().starts_with(['0', 'S', 's', 'E', 'e']);
                is_laid_out && rows.iter().any(starts_at_a_location)
            }
            Self::Dragon => has_any("HhKkDd"),
            Self::Tiles { wall: '#' | 'X' } if has_any("HhKk") => false,
            Self::Tiles { .. } => has(&|c| self.is_wall(c) || c == '.') && self.has_few_strays(rows),
            Self::Digits => is_a_grid_of_digits(rows) && !has_any("Dd#"),
            Self::Drawn => looks_drawn(rows) && self.has_few_strays(rows),
            Self::NamedWall { .. } | Self::Hex | Self::MovingAi => true,
        }
    }

    fn has_few_strays(&self, rows: &[FileLine<'_>]) -> bool {
        let letters = rows.iter().flat_map(|row| row.text.chars()).map(|c| c.to_ascii_uppercase());
        let strays: BTreeSet<char> =
            letters.filter(|&c| !is_separator(c) && !self.is_tile_beside_a_wall(c)).collect();
        strays.len() <= MOST_KINDS_OF_STRAY
    }
}

fn fit_characters(line: &FileLine<'_>, is_tile: impl Fn(char) -> bool) -> LineFit {
    let mut fit = LineFit::default();
    for c in line.text.trim().chars() {
        if is_separator(c) {
            // A gap suits every notation, so it is evidence for none.
            fit.add_tile(0);
        } else if is_tile(c.to_ascii_uppercase()) {
            fit.add_tile(1);
        } else {
            fit.add_stray();
        }
    }
    fit
}

fn fit_coin_words(line: &FileLine<'_>) -> LineFit {
    let mut fit = LineFit::default();
    for word in line.words() {
        if is_number(word) || square_named(word).is_some() {
            fit.add_tile(word.len());
        } else {
            fit.add_stray();
        }
    }
    fit
}

/// Whether dots are the floor of a tile maze with spaces between its tiles. Any numbers there are in a header.
fn is_spaced_floor(rows: &[FileLine<'_>]) -> bool {
    let is_a_prize = |word: &str| {
        is_number(word) || matches!(square_named(word), Some(Square::Doubler | Square::Robot(_)))
    };
    let Some(dotted) = rows.iter().find(|row| row.words().any(|word| word == ".")) else { return false };
    let is_of_the_grid =
        |row: &&FileLine<'_>| row.words().count() == dotted.words().count() || !row.words().all(is_number);
    !rows.iter().filter(is_of_the_grid).any(|row| row.words().any(is_a_prize))
}

const BRACKETS: &str = "[]{}()";

/// The words of a row, without its brackets.
fn cells<'a>(row: &FileLine<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    row.text.split(|c| is_separator(c) || BRACKETS.contains(c) || c == '"').filter(|word| !word.is_empty())
}

/// Whether each row is written with nothing between its tiles.
fn is_unspaced(rows: &[FileLine<'_>]) -> bool {
    rows.iter().all(|row| cells(row).count() == 1)
}

/// A 0 that is part of a pile, as in 10, does not count.
fn has_a_zero_tile(rows: &[FileLine<'_>]) -> bool {
    let is_unspaced = is_unspaced(rows);
    rows.iter().flat_map(cells).any(|cell| cell == "0" || (is_unspaced && cell.contains('0')))
}

/// One digit to a tile, and not a list of places.
fn is_a_grid_of_digits(rows: &[FileLine<'_>]) -> bool {
    // A size line and the numbers after it are no rows.
    let width = rows.last().map(|row| cells(row).count());
    let rows = &rows[rows.iter().take_while(|row| Some(cells(row).count()) != width).count()..];
    let is_one_to_a_tile = is_unspaced(rows) || rows.iter().flat_map(cells).all(|cell| cell.len() == 1);
    let letters: Vec<Vec<char>> = rows.iter().map(|row| cells(row).flat_map(str::chars).collect()).collect();
    !rows.is_empty() && is_one_to_a_tile && !is_a_table_of_places(&letters)
}

/// Two to four numbers to a line, on many lines, with more kinds of digit than a wall and a floor.
pub(super) fn is_a_table_of_places(rows: &[Vec<char>]) -> bool {
    let cols = rows.first().map_or(0, Vec::len);
    let is_long_and_narrow = (2..=4).contains(&cols) && rows.len() > 2 * (cols - 1);
    if !is_long_and_narrow {
        return false;
    }
    let count = |digit: char| rows.iter().flatten().filter(|&&letter| letter == digit).count();
    let kinds = ('0'..='9').filter(|&digit| count(digit) > 0).count();
    // A maze may have a 2 for its start and a 3 for its goal.
    let beyond_marks = ('2'..='9').map(count).sum::<usize>() > 2 || cols == 2;
    kinds > 2 && beyond_marks
}

/// Whether the rows of a maze with a named wall are digits, among which punctuation only separates.
pub(super) fn is_punctuated_digits(rows: &[FileLine<'_>]) -> bool {
    let has = |wanted: char| rows.iter().any(|row| row.text.contains(wanted));
    let kinds_of_digit = ('0'..='9').filter(|&digit| has(digit)).count();
    let has_other_floor = !has('0') && rows.iter().any(|row| row.text.trim().contains("  "));
    kinds_of_digit > 1 && !has('#') && !has_other_floor && (has('0') && has('1') || is_a_grid_of_digits(rows))
}
