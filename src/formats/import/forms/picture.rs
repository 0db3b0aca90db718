//! PNG pictures of mazes, in which dark is wall.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::tile_maze;
use crate::formats::error::ReadError;
use crate::formats::import::endpoints::{Endpoints, ReadOptions};
use crate::formats::lines::check_size;
use crate::maze::Grid;
use crate::modes::dragon::{DragonMaze, Tile};

pub(crate) const SIGNATURE: &[u8] = b"\x89PNG";
const MAX_PIXELS: u64 = 16_000_000;

pub(crate) fn read(bytes: &[u8], options: ReadOptions) -> Result<DragonMaze, ReadError> {
    if options.wall.is_some() {
        return Err(ReadError::new(
            "--wall is only for text, and this is a picture: its walls are what is dark",
        ));
    }
    let (size, is_dark) = dark_pixels(bytes)?;
    let pixel_row = |row: usize| &is_dark[row * size.cols..][..size.cols];
    let rows =
        distinct(size.rows, |row| pixel_row(row).contains(&true), |row| pixel_row(row) == pixel_row(row - 1));
    let pixel_col = |col: usize| rows.iter().map(move |&row| pixel_row(row)[col]);
    let cols = distinct(
        size.cols,
        |col| pixel_col(col).any(|dark| dark),
        |col| pixel_col(col).eq(pixel_col(col - 1)),
    );

    let grid = Grid::new(rows.len(), cols.len());
    check_size(grid)?;
    if grid.area() < 2 {
        return Err(ReadError::new(
            "there is no maze in this picture: its walls must be dark, on a light floor",
        ));
    }
    let tile = |row: usize, col: usize| if pixel_row(row)[col] { Tile::Wall } else { Tile::Floor };
    let tiles = rows.iter().flat_map(|&row| cols.iter().map(move |&col| tile(row, col))).collect();
    tile_maze::build(grid, tiles, Endpoints::new(options))
}

/// The rows or columns that are left once the light margin is cut off, and neighbours that are alike count as one.
fn distinct(count: usize, has_dark: impl Fn(usize) -> bool, repeats: impl Fn(usize) -> bool) -> Vec<usize> {
    let Some(first) = (0..count).find(|&index| has_dark(index)) else { return Vec::new() };
    let last = (first..count).rfind(|&index| has_dark(index)).unwrap_or(first);
    (first..=last).filter(|&index| index == first || !repeats(index)).collect()
}

fn dark_pixels(bytes: &[u8]) -> Result<(Grid, Vec<bool>), ReadError> {
    let damaged = |error: DecodingError| ReadError::new(format!("this PNG picture cannot be read: {error}"));
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(ReadError::new(format!(
            "the picture is {width} x {height}, but the limit is 16 million pixels"
        )));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let pixels = samples[..frame.buffer_size()].chunks(frame.color_type.samples());
    Ok((Grid::new(frame.height as usize, frame.width as usize), pixels.map(is_dark).collect()))
}

/// As it would look on white paper.
fn is_dark(pixel: &[u8]) -> bool {
    let grey =
        |red: u8, green: u8, blue: u8| (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10;
    let (brightness, opacity) = match *pixel {
        [grey] => (grey.into(), u8::MAX),
        [grey, opacity] => (grey.into(), opacity),
        [red, green, blue] => (grey(red, green, blue), u8::MAX),
        [red, green, blue, opacity] => (grey(red, green, blue), opacity),
        _ => return false,
    };
    (255 - brightness) * u32::from(opacity) > 255 * 255 / 2
}
