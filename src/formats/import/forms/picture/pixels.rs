//! A PNG file's pixels, the right way up.

use std::io::Cursor;
use std::ops::Range;

use exif::{In, Tag};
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
#[derive(PartialEq)]
pub(super) struct Pixels<T> {
    pub width: usize,
    pub height: usize,
    values: Vec<T>,
}

impl<T: Copy + Eq> Pixels<T> {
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

    /// Those that end a slanting run of three alike. No line or smoothed edge has any.
    pub fn flat(&self) -> impl Iterator<Item = T> {
        let later = |steps: usize| self.values.iter().skip(steps * (self.width + 1));
        let runs = later(0).zip(later(1)).zip(later(2));
        runs.filter_map(|((first, second), &third)| (first == second && *second == third).then_some(third))
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Pixels<U> {
        let values = self.values.iter().copied().map(change).collect();
        Pixels { width: self.width, height: self.height, values }
    }
}

/// The picture on white paper, and then on black if that shows through.
pub(super) fn decode(bytes: &[u8]) -> Result<Vec<Pixels<Colour>>, ReadError> {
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
    let (width, height, depth) = (frame.width as usize, frame.height as usize, frame.color_type.samples());
    let orientation = orientation(bytes).unwrap_or_default();
    let mut xs = Vec::from_iter((0..width).map(|x| x * depth));
    let mut ys = Vec::from_iter((0..height).map(|y| y * width * depth));
    // EXIF numbers the eight ways to mirror and turn a picture.
    if matches!(orientation, 2 | 3 | 7 | 8) {
        xs.reverse();
    }
    if matches!(orientation, 3 | 4 | 6 | 7) {
        ys.reverse();
    }
    let (xs, ys) = if matches!(orientation, 5..=8) { (ys, xs) } else { (xs, ys) };
    let on = |paper| {
        let places = ys.iter().flat_map(|y| xs.iter().map(move |x| y + x));
        let values = places.map(|place| on_paper(&samples[place..][..depth], paper)).collect();
        Pixels { width: xs.len(), height: ys.len(), values }
    };
    let mut pictures = vec![on(u8::MAX), on(0)];
    pictures.dedup();
    Ok(pictures)
}

fn orientation(bytes: &[u8]) -> Option<u32> {
    let exif = exif::Reader::new().read_from_container(&mut Cursor::new(bytes)).ok()?;
    exif.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0)
}

fn on_paper(samples: &[u8], paper: u8) -> Colour {
    let (colour, opacity) = match *samples {
        [grey] => ([grey; 3], u8::MAX),
        [grey, opacity] => ([grey; 3], opacity),
        [red, green, blue, opacity] => ([red, green, blue], opacity),
        _ => ([samples[0], samples[1], samples[2]], u8::MAX),
    };
    let part = |light: u8, share: u8| u16::from(light) * u16::from(share);
    colour.map(|light| ((part(light, opacity) + part(paper, u8::MAX - opacity)) / 255) as u8)
}
