//! Places that may be off the screen, and writing text at them. What falls outside a canvas is left out.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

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

    /// A share of the way, from 0 to 1.
    pub fn part_way_to(self, other: Self, share: f64) -> Self {
        let part = |distance: i32| (f64::from(distance) * share).round() as i32;
        self.shifted(part(other.x - self.x), part(other.y - self.y))
    }

    /// The pixel that is the upper half of this character.
    pub fn in_pixels(self) -> Self {
        Self { y: 2 * self.y, ..self }
    }

    /// The character that this pixel is half of.
    pub fn in_text(self) -> Self {
        Self { y: self.y.div_euclid(2), ..self }
    }

    /// The nearest place at which text of some width starts and ends inside an area.
    pub fn kept_inside(self, area: Rect, width: i32) -> Self {
        // `clamp` would panic on an area too small for the text.
        let x = self.x.min(i32::from(area.right()) - width).max(area.left().into());
        let y = self.y.min(i32::from(area.bottom()) - 1).max(area.top().into());
        Self { x, y }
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
    pub fn of_pixels(area: Rect) -> Self {
        let size = Extent::new(area.width.into(), 2 * i32::from(area.height));
        Self { corner: Point::from(area.as_position()).in_pixels(), size }
    }

    pub fn round(middle: Point, size: Extent) -> Self {
        Self { corner: middle.shifted(-size.width / 2, -size.height / 2), size }
    }

    /// A line of some width, between two places in one row or one column.
    pub fn between(one: Point, other: Point, width: i32) -> Self {
        let corner = Point { x: one.x.min(other.x) - width / 2, y: one.y.min(other.y) - width / 2 };
        Self { corner, size: Extent::new((one.x - other.x).abs() + width, (one.y - other.y).abs() + width) }
    }

    /// Of two in the middle, it is the later.
    pub fn middle(self) -> Point {
        self.corner.shifted(self.size.width / 2, self.size.height / 2)
    }

    /// With a margin on every side.
    pub fn grown(self, margin: i32) -> Self {
        let size = Extent::new(self.size.width + 2 * margin, self.size.height + 2 * margin);
        Self { corner: self.corner.shifted(-margin, -margin), size }
    }

    /// The part of it that lies in another.
    pub fn within(self, other: Self) -> Self {
        let corner = Point { x: self.corner.x.max(other.corner.x), y: self.corner.y.max(other.corner.y) };
        let right = (self.corner.x + self.size.width).min(other.corner.x + other.size.width);
        let bottom = (self.corner.y + self.size.height).min(other.corner.y + other.size.height);
        Self { corner, size: Extent::new((right - corner.x).max(0), (bottom - corner.y).max(0)) }
    }

    /// The characters that these pixels fall in.
    pub fn in_text(self) -> Self {
        let corner = self.corner.in_text();
        let last = self.corner.shifted(0, self.size.height - 1).in_text();
        Self { corner, size: Extent::new(self.size.width, last.y - corner.y + 1) }
    }

    /// The part of it that is on a screen.
    pub fn on(self, screen: Rect) -> Rect {
        let Self { corner, size } = self.within(Self::of_pixels(screen).in_text());
        Rect::new(corner.x as u16, corner.y as u16, size.width as u16, size.height as u16)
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
}

/// How thick a line is.
#[derive(Clone, Copy)]
pub enum Stroke {
    Light,
    Heavy,
    Dotted,
}

/// The glyph that joins lines from a set of directions, each given by its [`Direction::bit`].
pub fn junction(directions: u8, stroke: Stroke) -> char {
    const LIGHT: [char; 16] =
        ['·', '│', '─', '╰', '│', '│', '╭', '├', '─', '╯', '─', '┴', '╮', '┤', '┬', '┼'];
    const HEAVY: [char; 16] =
        ['•', '┃', '━', '┗', '┃', '┃', '┏', '┣', '━', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
    const DOTTED: [char; 16] =
        ['∙', '┆', '┄', '∙', '┆', '┆', '∙', '∙', '┄', '∙', '┄', '∙', '∙', '∙', '∙', '∙'];
    let glyphs = match stroke {
        Stroke::Light => &LIGHT,
        Stroke::Heavy => &HEAVY,
        Stroke::Dotted => &DOTTED,
    };
    glyphs[usize::from(directions & 0b1111)]
}

/// A number that looks random, but is the same for a place in every frame.
pub fn grain(Point { x, y }: Point) -> usize {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    let stirred = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    (stirred >> 24) as usize
}
