//! Rows with one character to a tile, freed of indentation and of the spaces that some put between tiles.

use crate::formats::error::{ReadError, quoted};
use crate::formats::lines::{FileLine, RowWidths, as_a_letter, check_size, is_separator};
use crate::maze::{Cell, Grid};

/// More tiles than this do not all fall in even columns by chance.
const MAX_ALIGNED_BY_CHANCE: usize = 10;
/// A shorter row is too little to pass for a wall along the edge of a maze.
const MIN_EDGE_WALL: usize = 3;

/// A character of a row, in upper case.
#[derive(Clone, Copy)]
struct Letter {
    /// How many characters into its line it stands.
    offset: u32,
    value: char,
}

pub(crate) struct TileRows<'a> {
    lines: &'a [FileLine<'a>],
    rows: Vec<Vec<Letter>>,
    pub grid: Grid,
}

impl<'a> TileRows<'a> {
    /// `stated_cols` comes from a size line. It tells floor at the edges from indentation.
    pub fn new(lines: &'a [FileLine<'a>], stated_cols: Option<usize>) -> Result<Self, ReadError> {
        let written_lines = || lines.iter().filter(|line| !line.text.trim().is_empty());
        let floor_is_spaces = !lines.iter().any(|line| line.text.contains('.'));
        let has_stated_width = |line: &FileLine<'_>| Some(line.text.chars().count()) == stated_cols;
        if floor_is_spaces && written_lines().all(has_stated_width) {
            return Self::collect(lines, |line| letters(line.text));
        }
        let indent = written_lines().map(FileLine::indent).min().unwrap_or_default();
        let step = if is_spaced_out(lines, indent, floor_is_spaces) { 2 } else { 1 };
        Self::collect(lines, |line| trimmed_letters(line, indent).step_by(step))
    }

    /// A grid of digits, in which punctuation only separates, as in `[1, 0, 1],`.
    pub fn of_digits(lines: &'a [FileLine<'a>]) -> Result<Self, ReadError> {
        for line in lines {
            let has_decimals = line.text.contains("0.");
            if has_decimals || holds_several_rows(line.text) {
                return Err(
                    line.error("write a grid of digits with one row to a line, and one digit to a tile")
                );
            }
        }
        let is_punctuation = |c| is_separator(c) || "[]{}()\"".contains(c);
        let rows =
            Self::collect(lines, |line| letters(line.text).filter(|letter| !is_punctuation(letter.value)))?;
        rows.check_not_ragged().or_else(|ragged| check_no_number_is_long(lines).and(Err(ragged)))?;
        Ok(rows)
    }

    /// Rows that are taken as they stand, but for their indentation.
    pub fn verbatim(lines: &'a [FileLine<'a>]) -> Result<Self, ReadError> {
        let indent = lines.iter().map(FileLine::indent).min().unwrap_or_default();
        Self::collect(lines, |line| trimmed_letters(line, indent))
    }

    fn collect<I: Iterator<Item = Letter>>(
        lines: &'a [FileLine<'a>],
        tiles_of: impl Fn(&FileLine<'a>) -> I,
    ) -> Result<Self, ReadError> {
        // The size is checked first, so that no memory goes to a grid that is too large.
        let cols = lines.iter().map(|line| tiles_of(line).count()).max().unwrap_or_default();
        let grid = Grid::new(lines.len(), cols);
        check_size(grid)?;
        let rows = lines.iter().map(|line| tiles_of(line).collect()).collect();
        Ok(Self { lines, rows, grid })
    }

    pub fn check_not_ragged(&self) -> Result<(), ReadError> {
        // Lines of one length whose floor is spaces may end in floor.
        let first_length = self.lines.first().map(|line| line.text.chars().count());
        let lengths_match = self.lines.iter().all(|line| Some(line.text.chars().count()) == first_length);
        let floor_is_spaces = !self.lines.iter().any(|line| line.text.contains(['.', '0']));
        if lengths_match && floor_is_spaces {
            return Ok(());
        }
        let tile_counts = self.rows.iter().map(Vec::len);
        RowWidths::new(self.lines.iter().zip(tile_counts)).check_equal("tiles")
    }

    /// Every tile in reading order. Short rows end in spaces.
    pub fn tiles(&self) -> impl Iterator<Item = char> {
        let tile = |row: &[Letter], col: usize| row.get(col).map_or(' ', |letter| letter.value);
        self.rows.iter().flat_map(move |row| (0..self.grid.cols).map(move |col| tile(row, col)))
    }

    /// An error that points at a cell's character in the file.
    pub fn error_at(&self, cell: Cell, cause: impl AsRef<str>) -> ReadError {
        let spot = self.grid.spot(cell);
        let offset = self.rows[spot.row].get(spot.col).map_or(0, |letter| letter.offset);
        self.lines[spot.row].error_at_offset(offset as usize, cause)
    }
}

/// Whether every second character only separates two tiles, as in `# . . #`.
fn is_spaced_out(lines: &[FileLine<'_>], indent: usize, floor_is_spaces: bool) -> bool {
    let is_gap = |letter: Letter| is_separator(letter.value);
    let odd_columns_are_gaps = |line| trimmed_letters(line, indent).skip(1).step_by(2).all(is_gap);
    if !lines.iter().all(odd_columns_are_gaps) {
        return false;
    }
    if !floor_is_spaces {
        return true;
    }
    // The gaps could be floor, with a few tiles in even columns by chance. That cannot explain many tiles,
    // or a wall along the whole of the top or bottom.
    let tile_count = |line| trimmed_letters(line, indent).filter(|&letter| !is_gap(letter)).count();
    let longest = lines.iter().map(|line| trimmed_letters(line, indent).count()).max().unwrap_or_default();
    let full_row = longest.div_ceil(2).max(MIN_EDGE_WALL);
    let is_full = |line| tile_count(line) == full_row;
    let has_edge_wall = lines.first().is_some_and(is_full) || lines.last().is_some_and(is_full);
    let total_tiles: usize = lines.iter().map(tile_count).sum();
    has_edge_wall || total_tiles > MAX_ALIGNED_BY_CHANCE
}

/// Rows with as many numbers as each other are not ragged, however many digits they have.
fn check_no_number_is_long(lines: &[FileLine<'_>]) -> Result<(), ReadError> {
    let numbers = lines[0].words().count();
    if numbers < 2 || lines.iter().any(|line| line.words().count() != numbers) {
        return Ok(());
    }
    for line in lines {
        if let Some(number) = line.words().find(|word| word.len() > 1 && word.parse::<f64>().is_ok()) {
            return Err(line.error_at(number, format!("a tile is one digit, not {}", quoted(number))));
        }
    }
    Ok(())
}

/// Whether a bracket closes before the end of the line, as in `[1, 0], [0, 1]`.
fn holds_several_rows(text: &str) -> bool {
    const CLOSING: [char; 3] = [']', '}', ')'];
    text.trim_end_matches(|c| is_separator(c) || CLOSING.contains(&c)).contains(CLOSING)
}

/// A line's letters, without the grid's indentation or the white space at the end.
fn trimmed_letters<'a>(line: &FileLine<'a>, indent: usize) -> impl Iterator<Item = Letter> + use<'a> {
    letters(line.text.trim_end()).skip(indent)
}

fn letters(text: &str) -> impl Iterator<Item = Letter> {
    (0..).zip(text.chars()).map(|(offset, c)| Letter { offset, value: as_a_letter(c) })
}
