//! A PNG file's pixels, as they would look on white paper.

use std::io::Cursor;
use std::ops::Range;

use png::{Decoder, DecodingError, Transformations};

use super::refusal::unreadable;
use crate::formats::error::ReadError;

const MAX_PIXELS: u64 = 16_000_000;

/// Red, green and blue.
pub(super) type Colour = [u8; 3];

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub xs: Range<usize>,
    pub ys: Range<usize>,
}

impl Area {
    /// As x and y.
    pub fn middle(&self) -> (usize, usize) {
        (self.xs.start.midpoint(self.xs.end), self.ys.start.midpoint(self.ys.end))
    }
}

/// A value for each pixel of a picture.
pub(super) struct Pixels<T> {
    pub width: usize,
    pub height: usize,
    values: Vec<T>,
}

impl<T: Copy> Pixels<T> {
    pub fn at(&self, x: usize, y: usize) -> T {
        self.values[y * self.width + x]
    }

    pub fn whole(&self) -> Area {
        Area { xs: 0..self.width, ys: 0..self.height }
    }

    pub fn rows(&self, area: &Area) -> impl Iterator<Item = &[T]> {
        area.ys.clone().map(|y| &self.values[y * self.width..][area.xs.clone()])
    }

    pub fn within(&self, area: &Area) -> impl Iterator<Item = T> {
        self.rows(area).flatten().copied()
    }

    /// The pixels along the four sides.
    pub fn rim(&self) -> impl Iterator<Item = T> {
        let across = (0..self.width).flat_map(|x| [self.at(x, 0), self.at(x, self.height - 1)]);
        let down = (0..self.height).flat_map(|y| [self.at(0, y), self.at(self.width - 1, y)]);
        across.chain(down)
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Pixels<U> {
        let values = self.values.iter().copied().map(change).collect();
        Pixels { width: self.width, height: self.height, values }
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Pixels<Colour>, ReadError> {
    let damaged = |error: DecodingError| unreadable(format!("the PNG file is damaged: {error}"));
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(unreadable(format!("it is {width} x {height}, but the limit is 16 million pixels")));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let values = samples[..frame.buffer_size()].chunks(frame.color_type.samples()).map(on_white).collect();
    Ok(Pixels { width: frame.width as usize, height: frame.height as usize, values })
}

fn on_white(samples: &[u8]) -> Colour {
    let (colour, opacity) = match *samples {
        [grey] => ([grey; 3], u8::MAX),
        [grey, opacity] => ([grey; 3], opacity),
        [red, green, blue, opacity] => ([red, green, blue], opacity),
        _ => ([samples[0], samples[1], samples[2]], u8::MAX),
    };
    colour.map(|light| u8::MAX - (u16::from(u8::MAX - light) * u16::from(opacity) / 255) as u8)
}
