//! Rows with one character to a tile, freed of indentation and of the spaces that some put between tiles.

use super::ReadError;
use super::error::quoted;
use super::lines::{Line, check_size, common_width, is_separator};
use crate::maze::{Grid, MAX_SIDE};

const MOST_MARKS_BY_CHANCE: usize = 10;

/// A tile in upper case, and how many characters into its line it stands.
type Glyph = (u32, char);

pub(super) struct Sheet<'a> {
    lines: &'a [Line<'a>],
    rows: Vec<Vec<Glyph>>,
    pub grid: Grid,
}

impl<'a> Sheet<'a> {
    /// `stated_cols` comes from a size line. It tells floor at the edges from indentation.
    pub fn new(lines: &'a [Line<'a>], stated_cols: Option<usize>) -> Result<Self, ReadError> {
        let written = || lines.iter().filter(|line| !line.text.trim().is_empty());
        let floor_is_spaces = !lines.iter().any(|line| line.text.contains('.'));
        if floor_is_spaces && written().all(|line| Some(line.text.chars().count()) == stated_cols) {
            return Self::collect(lines, |line| glyphs(line.text));
        }
        let indent = written().map(Line::indent).min().unwrap_or_default();
        let tiles = |line: &Line<'a>| glyphs(line.text.trim_end()).skip(indent);
        let has_gaps =
            lines.iter().all(|line| tiles(line).skip(1).step_by(2).all(|(_, gap)| is_separator(gap)));
        // Where floor is spaces too, a few marks may all fall in even columns by chance. Many cannot, and
        // nor can a wall along the whole of the top or bottom.
        let marks = |line: &Line<'a>| tiles(line).filter(|&(_, tile)| !is_separator(tile)).count();
        let width = lines.iter().map(|line| tiles(line).count().div_ceil(2)).max().unwrap_or_default();
        let is_spaced = has_gaps
            && (!floor_is_spaces
                || lines.first().into_iter().chain(lines.last()).any(|line| marks(line) == width.max(3))
                || lines.iter().map(marks).sum::<usize>() > MOST_MARKS_BY_CHANCE);
        Self::collect(lines, |line| tiles(line).step_by(if is_spaced { 2 } else { 1 }))
    }

    /// A grid of digits, in which punctuation only separates, as in `[1, 0, 1],`.
    pub fn of_digits(lines: &'a [Line<'a>]) -> Result<Self, ReadError> {
        let ends_a_row = |text: &str| {
            text.trim_end_matches(|c| is_separator(c) || "]})".contains(c)).contains([']', '}', ')'])
        };
        if let Some(line) = lines.iter().find(|line| line.text.contains("0.") || ends_a_row(line.text)) {
            return Err(line.error("write a grid of digits with one row to a line, and one digit to a tile"));
        }
        Self::collect(lines, |line| {
            glyphs(line.text).filter(|&(_, c)| !is_separator(c) && !"[]{}()\"".contains(c))
        })
    }

    /// Rows that are taken as they stand, but for their indentation.
    pub fn verbatim(lines: &'a [Line<'a>]) -> Result<Self, ReadError> {
        let indent = lines.iter().map(Line::indent).min().unwrap_or_default();
        Self::collect(lines, |line| glyphs(line.text.trim_end()).skip(indent))
    }

    fn collect<I: Iterator<Item = Glyph>>(
        lines: &'a [Line<'a>],
        tiles: impl Fn(&Line<'a>) -> I,
    ) -> Result<Self, ReadError> {
        let grid =
            Grid::new(lines.len(), lines.iter().map(|line| tiles(line).count()).max().unwrap_or_default());
        check_size(grid, MAX_SIDE, "a grid")?;
        Ok(Self { lines, rows: lines.iter().map(|line| tiles(line).collect()).collect(), grid })
    }

    pub fn check_not_ragged(&self) -> Result<(), ReadError> {
        // Lines of one length whose floor is spaces may end in floor.
        let length = self.lines.first().map(|line| line.text.chars().count());
        if self
            .lines
            .iter()
            .all(|line| Some(line.text.chars().count()) == length && !line.text.contains(['.', '0']))
        {
            return Ok(());
        }
        common_width(self.lines.iter().zip(self.rows.iter().map(Vec::len)), "tiles").map(drop)
    }

    /// Every tile in reading order. Short rows end in spaces.
    pub fn tiles(&self) -> impl Iterator<Item = char> {
        let tile = |row: &Vec<Glyph>, col: usize| row.get(col).map_or(' ', |&(_, tile)| tile);
        self.rows.iter().flat_map(move |row| (0..self.grid.cols).map(move |col| tile(row, col)))
    }

    pub fn fault(&self, cell: usize, cause: impl AsRef<str>) -> ReadError {
        let spot = self.grid.spot(cell);
        self.lines[spot.row]
            .fault(self.rows[spot.row].get(spot.col).map_or(0, |glyph| glyph.0 as usize), cause)
    }
}

fn glyphs(text: &str) -> impl Iterator<Item = Glyph> {
    // Mazes copied from web pages have no-break spaces.
    (0..).zip(text.chars().map(|c| if c == '\u{a0}' { ' ' } else { c.to_ascii_uppercase() }))
}

/// The numbers of a size line: at least two, and at most `most`.
pub(super) fn size_numbers(line: &Line<'_>, most: usize) -> Result<Vec<u32>, ReadError> {
    let number = |(index, word): (usize, &str)| match word.parse() {
        _ if index >= most => Err(line.fault_at(word, format!("the size line has more than {most} numbers"))),
        Ok(number) if index >= 2 || number as usize <= MAX_SIDE => Ok(number),
        _ if index < 2 => Err(line.fault_at(word, "a grid is limited to 1,024 x 1,024")),
        _ => Err(line.fault_at(word, format!("{} is not a time limit in turns", quoted(word)))),
    };
    line.words().enumerate().map(number).collect()
}

pub(super) fn size_disagrees(line: &Line<'_>, stated: &[u32], grid: Grid) -> ReadError {
    line.error(format!(
        "the header says {} x {}, but the grid has {} rows and {} columns",
        stated[0], stated[1], grid.rows, grid.cols
    ))
}
