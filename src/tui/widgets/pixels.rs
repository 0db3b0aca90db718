//! A canvas of square pixels, two to a character. Places on it are those of the screen, with each row counted twice.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::canvas::{Extent, Point, Region};
use super::sprite::Picture;

pub struct Pixels {
    area: Rect,
    /// In reading order. `None` lets through whatever is on the screen.
    colours: Vec<Option<Color>>,
}

impl Pixels {
    pub fn new(area: Rect) -> Self {
        Self { area, colours: vec![None; 2 * area.area() as usize] }
    }

    pub fn region(&self) -> Region {
        Region::of_pixels(self.area)
    }

    fn index(&self, point: Point) -> Option<usize> {
        let Region { corner, size } = self.region();
        let index = (point.y - corner.y) * size.width + point.x - corner.x;
        self.region().contains(point).then_some(index as usize)
    }

    pub fn get(&self, point: Point) -> Option<Color> {
        self.colours[self.index(point)?]
    }

    /// What falls outside is left out, here and below.
    pub fn put(&mut self, point: Point, colour: Color) {
        if let Some(index) = self.index(point) {
            self.colours[index] = Some(colour);
        }
    }

    pub fn fill(&mut self, region: Region, colour: Color) {
        let Region { corner, size } = region.within(self.region());
        for y in 0..size.height {
            if let Some(start) = self.index(corner.shifted(0, y)) {
                self.colours[start..][..size.width as usize].fill(Some(colour));
            }
        }
    }

    pub fn picture(&mut self, corner: Point, picture: &Picture, colour_of: impl Fn(u8) -> Color) {
        for (x, y, letter) in picture.letters() {
            self.put(corner.shifted(x, y), colour_of(letter));
        }
    }

    /// A square with its middle at a place.
    pub fn dot(&mut self, middle: Point, side: i32, colour: Color) {
        self.fill(Region::round(middle, Extent::new(side, side)), colour);
    }

    /// A character of one colour is a space, which takes a terminal half as many bytes.
    pub fn show(&self, buffer: &mut Buffer) {
        let width = usize::from(self.area.width).max(1);
        for (row, colours) in self.area.rows().zip(self.colours.chunks(2 * width)) {
            let halves = colours[..width].iter().zip(&colours[width..]);
            for (position, (&upper, &lower)) in row.positions().zip(halves) {
                let Some(cell) = buffer.cell_mut(position).filter(|_| upper.or(lower).is_some()) else {
                    continue;
                };
                let upper = upper.unwrap_or(if cell.symbol() == "▀" { cell.fg } else { cell.bg });
                let lower = lower.unwrap_or(cell.bg);
                cell.modifier = Modifier::empty();
                if upper == lower {
                    cell.set_symbol(" ").set_bg(lower);
                } else {
                    cell.set_symbol("▀").set_fg(upper).set_bg(lower);
                }
            }
        }
    }
}
