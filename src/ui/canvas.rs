//! Drawing at any coordinates. What falls outside the canvas is left out.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use crate::maze::Direction;

/// A place on the screen, or off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn shifted(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    pub fn toward(self, direction: Direction, steps: i32) -> Self {
        let (right, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][direction as usize];
        self.shifted(right * steps, down * steps)
    }

    /// The upper half of this place, as [`Canvas::dot`] counts.
    pub fn in_dots(self) -> Self {
        Self { y: 2 * self.y, ..self }
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect) -> Self {
        Self { area: area.intersection(buffer.area), buffer }
    }

    fn cell(&mut self, point: Point) -> Option<&mut Cell> {
        let place = (u16::try_from(point.x).ok()?, u16::try_from(point.y).ok()?);
        self.area.contains(place.into()).then(|| &mut self.buffer[place])
    }

    /// The background stays unless the style names one.
    pub fn put(&mut self, point: Point, glyph: char, style: impl Into<Style>) {
        if let Some(cell) = self.cell(point) {
            cell.modifier = Modifier::empty();
            cell.set_char(glyph).set_style(style);
        }
    }

    /// For the game's own text, in which every character is one column wide.
    pub fn write(&mut self, left: Point, text: &str, style: impl Into<Style>) {
        let style = style.into();
        (0..).zip(text.chars()).for_each(|(x, glyph)| self.put(left.shifted(x, 0), glyph, style));
    }

    /// All of the text or none, since half of a number at the edge of a board would be another number.
    pub fn centre(&mut self, middle: Point, text: &str, style: impl Into<Style>) {
        let width = text.chars().count() as i32;
        let left = middle.shifted(-width / 2, 0);
        if self.cell(left).is_some() && self.cell(left.shifted(width - 1, 0)).is_some() {
            self.write(left, text, style);
        }
    }

    pub fn fill(&mut self, corner: Point, (width, height): (i32, i32), glyph: char, style: impl Into<Style>) {
        let style = style.into();
        for y in 0..height {
            (0..width).for_each(|x| self.put(corner.shifted(x, y), glyph, style));
        }
    }

    /// Colours half a character. `y` counts half rows, which makes dots square.
    pub fn dot(&mut self, point: Point, colour: Color) {
        let half = if point.y % 2 == 0 { "▀" } else { "▄" };
        let Some(cell) = self.cell(Point { y: point.y.div_euclid(2), ..point }) else { return };
        let is_other_half = matches!(cell.symbol(), "▀" | "▄") && cell.symbol() != half;
        if (is_other_half || cell.symbol() == "█") && cell.fg == colour {
            cell.set_symbol("█").set_bg(colour);
        } else if is_other_half {
            cell.set_bg(colour);
        } else {
            cell.set_symbol(half).set_fg(colour).modifier = Modifier::empty();
        }
    }

    pub fn dots(&mut self, corner: Point, (width, height): (i32, i32), colour: Color) {
        for y in 0..height {
            (0..width).for_each(|x| self.dot(corner.shifted(x, y), colour));
        }
    }

    /// Rows of dots, each a square of `scale`. `colour` gives each letter's colour, or none for a gap.
    pub fn picture(&mut self, corner: Point, rows: &str, scale: i32, colour: impl Fn(char) -> Option<Color>) {
        for (y, row) in (0..).zip(rows.split_whitespace()) {
            for (x, colour) in (0..).zip(row.chars()).filter_map(|(x, letter)| Some((x, colour(letter)?))) {
                self.dots(corner.shifted(x * scale, y * scale), (scale, scale), colour);
            }
        }
    }
}

/// The glyph that joins lines from each of a set of directions.
pub fn junction(ways: u8, is_heavy: bool) -> char {
    const LIGHT: [char; 16] =
        ['·', '│', '─', '╰', '│', '│', '╭', '├', '─', '╯', '─', '┴', '╮', '┤', '┬', '┼'];
    const HEAVY: [char; 16] =
        ['•', '┃', '━', '┗', '┃', '┃', '┏', '┣', '━', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
    (if is_heavy { HEAVY } else { LIGHT })[usize::from(ways & 15)]
}

pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "↑",
        Direction::East => "→",
        Direction::South => "↓",
        Direction::West => "←",
    }
}
