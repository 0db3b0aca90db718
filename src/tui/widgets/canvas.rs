//! Drawing at any coordinates. What falls outside the canvas is left out.
//!
//! Pictures are drawn in dots. A dot is the upper or lower half of a character, so it is about square.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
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
        match direction {
            Direction::North => self.shifted(0, -steps),
            Direction::East => self.shifted(steps, 0),
            Direction::South => self.shifted(0, steps),
            Direction::West => self.shifted(-steps, 0),
        }
    }

    /// The dot that is the upper half of this place.
    pub fn in_dots(self) -> Self {
        Self { y: 2 * self.y, ..self }
    }
}

impl From<Position> for Point {
    fn from(Position { x, y }: Position) -> Self {
        Self { x: x.into(), y: y.into() }
    }
}

/// A width and a height. They are signed, so that they can be added to a [`Point`].
#[derive(Clone, Copy)]
pub struct Extent {
    pub width: i32,
    pub height: i32,
}

impl Extent {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn along(self, direction: Direction) -> i32 {
        if direction.is_vertical() { self.height } else { self.width }
    }
}

/// A rectangle that may lie partly or wholly off the screen.
#[derive(Clone, Copy)]
pub struct Region {
    /// The top left.
    pub corner: Point,
    pub size: Extent,
}

impl Region {
    pub fn middle(self) -> Point {
        self.corner.shifted(self.size.width / 2, (self.size.height - 1) / 2)
    }

    /// With a margin on every side.
    pub fn grown(self, margin: Extent) -> Self {
        let size = Extent::new(self.size.width + 2 * margin.width, self.size.height + 2 * margin.height);
        Self { corner: self.corner.shifted(-margin.width, -margin.height), size }
    }

    pub fn contains(self, point: Point) -> bool {
        let is_within_columns = (0..self.size.width).contains(&(point.x - self.corner.x));
        is_within_columns && (0..self.size.height).contains(&(point.y - self.corner.y))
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

    pub fn area(&self) -> Rect {
        self.area
    }

    /// `None` outside the canvas.
    pub fn position(&self, point: Point) -> Option<Position> {
        let x = u16::try_from(point.x).ok()?;
        let y = u16::try_from(point.y).ok()?;
        let position = Position { x, y };
        self.area.contains(position).then_some(position)
    }

    fn contains(&self, point: Point) -> bool {
        self.position(point).is_some()
    }

    fn cell(&mut self, point: Point) -> Option<&mut Cell> {
        let position = self.position(point)?;
        Some(&mut self.buffer[position])
    }

    /// Whether there is something at a place that the player reads: a letter, a digit or a label.
    pub fn has_text_at(&self, point: Point) -> bool {
        self.position(point).map(|position| &self.buffer[position]).is_some_and(|cell| {
            cell.modifier.contains(Modifier::REVERSED) || cell.symbol().chars().any(char::is_alphanumeric)
        })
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
        for (x, glyph) in (0..).zip(text.chars()) {
            self.put(left.shifted(x, 0), glyph, style);
        }
    }

    /// Writes all of the text or none, since a number cut by the edge would read as another number.
    pub fn centre(&mut self, middle: Point, text: &str, style: impl Into<Style>) {
        let width = text.chars().count() as i32;
        let left = middle.shifted(-width / 2, 0);
        let right = left.shifted(width - 1, 0);
        if self.contains(left) && self.contains(right) {
            self.write(left, text, style);
        }
    }

    pub fn fill(&mut self, corner: Point, (width, height): (i32, i32), glyph: char, style: impl Into<Style>) {
        self.fill_region(Region { corner, size: Extent { width, height } }, glyph, style);
    }

    pub fn fill_region(&mut self, region: Region, glyph: char, style: impl Into<Style>) {
        let style = style.into();
        for y in 0..region.size.height {
            for x in 0..region.size.width {
                self.put(region.corner.shifted(x, y), glyph, style);
            }
        }
    }

    /// Colours one dot, and keeps the colour of the other dot in its character.
    fn put_dot(&mut self, dot: Point, colour: Color) {
        let place = Point { x: dot.x, y: dot.y.div_euclid(2) };
        let Some(cell) = self.cell(place) else { return };
        let half = if dot.y % 2 == 0 { "▀" } else { "▄" };
        let shows_other_half = matches!(cell.symbol(), "▀" | "▄") && cell.symbol() != half;
        let is_other_half_set = shows_other_half || cell.symbol() == "█";
        if is_other_half_set && cell.fg == colour {
            cell.set_symbol("█").set_bg(colour);
        } else if shows_other_half {
            cell.set_bg(colour);
        } else {
            cell.modifier = Modifier::empty();
            cell.set_symbol(half).set_fg(colour);
        }
    }

    /// The region is measured in dots.
    pub fn fill_dots(&mut self, region: Region, colour: Color) {
        for y in 0..region.size.height {
            for x in 0..region.size.width {
                self.put_dot(region.corner.shifted(x, y), colour);
            }
        }
    }

    /// Draws rows of letters, each as a square of `scale` dots a side. `corner` is measured in dots.
    ///
    /// `colour` gives each letter's colour, or none for a gap.
    pub fn picture(&mut self, corner: Point, rows: &str, scale: i32, colour: impl Fn(char) -> Option<Color>) {
        let size = Extent::new(scale, scale);
        for (y, row) in (0..).zip(rows.split_whitespace()) {
            for (x, letter) in (0..).zip(row.chars()) {
                if let Some(colour) = colour(letter) {
                    let square = Region { corner: corner.shifted(x * scale, y * scale), size };
                    self.fill_dots(square, colour);
                }
            }
        }
    }
}

/// How thick a line is.
#[derive(Clone, Copy)]
pub enum Stroke {
    Light,
    Heavy,
    Double,
}

/// The glyph that joins lines from a set of directions, each given by its [`Direction::bit`].
pub fn junction(directions: u8, stroke: Stroke) -> char {
    const LIGHT: [char; 16] =
        ['·', '│', '─', '╰', '│', '│', '╭', '├', '─', '╯', '─', '┴', '╮', '┤', '┬', '┼'];
    const HEAVY: [char; 16] =
        ['•', '┃', '━', '┗', '┃', '┃', '┏', '┣', '━', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
    const DOUBLE: [char; 16] =
        ['•', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];
    let glyphs = match stroke {
        Stroke::Light => &LIGHT,
        Stroke::Heavy => &HEAVY,
        Stroke::Double => &DOUBLE,
    };
    glyphs[usize::from(directions & 0b1111)]
}

/// A number that looks random, but is the same for a place in every frame.
pub fn grain(Point { x, y }: Point) -> usize {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    let stirred = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    (stirred >> 24) as usize
}
