//! The forms that a maze comes in, and how well a line fits each.

use std::collections::BTreeSet;

use super::lines::{Kind, Line, is_number, is_separator};

pub(super) const TILE_WALLS: [char; 5] = ['#', 'X', '*', '%', '█'];

pub(super) fn is_start_mark(c: char) -> bool {
    matches!(c, 'S' | 'A' | 'P' | '^')
}

pub(super) fn is_goal_mark(c: char) -> bool {
    matches!(c, 'E' | 'G' | 'B' | 'F')
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Coin,
    Dungeon,
    Dragon,
    Tiles {
        wall: char,
    },
    /// A tile maze whose wall the player named. `floor` is whatever else its rows hold.
    NamedWall {
        wall: char,
        floor: BTreeSet<char>,
    },
    /// A tile maze of 0 and 1, which cannot be read until its wall is named.
    Bits,
    Micromouse,
    MovingAi,
}

/// How much of a line is tiles of some form.
#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    tiles: usize,
    total: usize,
    /// The characters of those tiles that are not blank: the evidence for the form.
    pub ink: usize,
}

impl Fit {
    pub fn is_row(self) -> bool {
        self.ink > 0 && self.tiles * 4 >= self.total * 3
    }

    pub fn is_pure(self) -> bool {
        self.ink > 0 && self.tiles == self.total
    }
}

impl Form {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Coin => "a coin maze",
            Self::Dungeon => "a dungeon",
            Self::Dragon => "a dragon maze",
            Self::Tiles { .. } | Self::NamedWall { .. } | Self::Bits => "a tile maze",
            Self::Micromouse => "a micromouse maze",
            Self::MovingAi => "a Moving AI map",
        }
    }

    pub fn is_native(&self) -> bool {
        matches!(self, Self::Coin | Self::Dungeon | Self::Dragon)
    }

    pub fn is_tile_maze(&self) -> bool {
        matches!(self, Self::Tiles { .. } | Self::NamedWall { .. } | Self::Bits)
    }

    pub fn is_wall(&self, c: char) -> bool {
        match self {
            Self::Tiles { wall } | Self::NamedWall { wall, .. } => c.eq_ignore_ascii_case(wall),
            _ => matches!(c, '#' | 'X' | 'x'),
        }
    }

    fn is_tile(&self, c: char) -> bool {
        let is_mark = is_start_mark(c) || is_goal_mark(c);
        match self {
            Self::Dungeon => matches!(c, '0' | 'S' | 'E' | '-' | '|'),
            Self::Dragon => matches!(c, 'X' | '#' | '.' | 'H' | 'D' | 'K' | 'F' | 'E'),
            Self::Tiles { wall } => is_mark || c == *wall || c == '.',
            Self::NamedWall { wall, floor } => is_mark || c == *wall || floor.contains(&c),
            Self::Bits => is_mark || matches!(c, '0' | '1' | '[' | ']' | '{' | '}' | '(' | ')'),
            Self::Micromouse => matches!(c, 'O' | '+' | '-' | '|' | '.' | 'S' | 'G'),
            Self::Coin | Self::MovingAi => false,
        }
    }

    pub fn fit(&self, line: &Line<'_>) -> Fit {
        let mut fit = Fit::default();
        let mut count = |is_tile: bool, ink: usize| {
            fit = Fit {
                tiles: fit.tiles + usize::from(is_tile),
                total: fit.total + 1,
                ink: fit.ink + ink * usize::from(is_tile),
            };
        };
        match self {
            _ if line.kind != Kind::Text => {}
            // "Deep" is three-quarters marks, but no row of a grid of digits is without a digit.
            Self::NamedWall { wall: '0' | '1', floor }
                if floor.contains(&'0') && floor.contains(&'1') && !line.text.contains(['0', '1']) => {}
            Self::Coin => line.words().for_each(|word| {
                count(is_number(word) || matches!(word, "#" | "S" | "s" | "D" | "d"), word.len());
            }),
            _ => line.text.trim().chars().for_each(|c| {
                let is_gap = is_separator(c);
                count(is_gap || self.is_tile(c.to_ascii_uppercase()), usize::from(!is_gap));
            }),
        }
        fit
    }

    /// A measure that is the same for all the rows of one grid.
    pub fn width(&self, line: &Line<'_>) -> usize {
        match self {
            Self::Coin => line.words().count(),
            Self::Dungeon => line.text.trim().chars().count().div_ceil(3),
            _ => line.length(),
        }
    }

    /// Whether rows that fit this form also hold what sets it apart from the others.
    pub fn is_plausible(&self, rows: &[Line<'_>]) -> bool {
        let has = |test: &dyn Fn(char) -> bool| rows.iter().any(|row| row.text.chars().any(test));
        let has_any = |characters: &str| has(&|c| characters.contains(c));
        match self {
            Self::Coin => has_any("Dd23456789") || (has_any("1") && !has_any("0")),
            Self::Dungeon => has_any("-|") || rows.iter().any(|row| row.text.trim().contains("  ")),
            Self::Dragon => has_any("HhKkDd"),
            Self::Tiles { wall: '#' | 'X' } if has_any("HhKk") => false,
            Self::Tiles { .. } => has(&|c| self.is_wall(c) || c == '.'),
            Self::Bits => has_any("0") && has_any("1") && !has_any("#"),
            Self::Micromouse => has_any("oO+") && has_any("-|"),
            Self::NamedWall { .. } | Self::MovingAi => true,
        }
    }
}
