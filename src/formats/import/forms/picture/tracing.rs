//! Samples each tile of a layout, and holds the grid that this gives against the picture.

use std::ops::Range;

use super::ink::Ink;
use super::layout::{Layout, Style};
use super::pixels::Area;
use super::refusal::Refusal;
use crate::maze::{Cell, Direction, Grid};
use crate::modes::dragon::Tile;

/// The most ink that floor has on average. A faint grid line has less.
const MOST_FLOOR_INK: usize = 36;
/// The least ink that a wall has on average.
const LEAST_WALL_INK: usize = 65;
/// The same for a line, which smoothing may have shared between two pixels.
const LEAST_LINE_INK: usize = 44;
/// How much more ink a lone post has than the floor round it. Smoothing may have shared it among four pixels.
const LEAST_POST_INK: usize = 12;
/// A pixel with less ink than this is a hole in a wall.
const HOLE_INK: u8 = 20;
/// A pixel with more ink than this is a blot on the floor.
const BLOT_INK: u8 = 60;
/// One pixel in so many may be a hole or a blot.
const PIXELS_TO_A_FLAW: usize = 32;
/// How far the colour of a wall may be from that of the others, where smoothing cannot be the cause.
const MOST_WALL_CONTRAST: usize = 48;
const NOISE: usize = 16;
/// Smoothing may reach the middle of a core that is fewer pixels across.
const THICK_CORE: usize = 4;
/// A larger tile may have grid lines along its edges.
const LARGE_TILE: f64 = 8.0;

pub(super) fn trace(ink: &Ink, layout: &Layout) -> Result<Vec<Tile>, Refusal> {
    let grid = layout.grid();
    let samples = (0..grid.area()).map(|cell| Sample::of(ink, layout, cell));
    let samples: Vec<Sample> = samples.collect::<Result<_, _>>()?;
    let mut tiles = Vec::from_iter(samples.iter().map(|sample| sample.tile));
    for (cell, sample) in samples.iter().enumerate().filter(|_| layout.style == Style::Lines) {
        if layout.is_a_joint(cell) {
            let neighbours = || Direction::ALL.into_iter().filter_map(|way| grid.beside(cell, way));
            let stands_out = neighbours().all(|next| sample.ink >= samples[next].ink + LEAST_POST_INK);
            if stands_out || neighbours().any(|next| tiles[next] == Tile::Wall) {
                tiles[cell] = Tile::Wall;
            }
        } else if sample.tile == Tile::Floor && is_a_line(ink, grid, &samples, cell) {
            return Err(unclear(layout, cell));
        }
    }
    Ok(tiles)
}

/// Draws the grid that was read. It must have the wall's colour just where the picture has.
pub(super) fn check_every_pixel(ink: &Ink, layout: &Layout, tiles: &[Tile]) -> Result<(), Refusal> {
    let differs = |&cell: &Cell| {
        let area = if layout.scale() > LARGE_TILE { core(&layout.area(cell)) } else { layout.area(cell) };
        ink.picture.within(&area).any(|colour| ink.inside.is_wall(colour) != (tiles[cell] == Tile::Wall))
    };
    let mut drawn = (0..tiles.len()).filter(|&cell| !layout.is_a_joint(cell));
    drawn.find(differs).map_or(Ok(()), |cell| Err(unclear(layout, cell)))
}

fn unclear(layout: &Layout, cell: Cell) -> Refusal {
    let (x, y) = layout.area(cell).middle();
    Refusal::Unclear { x, y }
}

/// Whether a gap is more like a wall than the rooms on both its sides are. Blurring may have stained or thinned one.
fn is_a_line(ink: &Ink, grid: Grid, samples: &[Sample], cell: Cell) -> bool {
    let spot = grid.spot(cell);
    let sides = match (spot.row % 2, spot.col % 2) {
        (0, 1) => [Direction::North, Direction::South],
        (1, 0) => [Direction::West, Direction::East],
        _ => return false,
    };
    let margin = ink.outside.contrast(ink.outside.floor) as usize;
    let [one, other] = sides.map(|way| grid.beside(cell, way).map_or(margin, |room| samples[room].contrast));
    let is_bare = samples[cell].contrast.abs_diff(ink.inside.contrast(ink.inside.floor) as usize) < NOISE;
    !is_bare && 100 * samples[cell].contrast < (100 - MOST_FLOOR_INK) * one.min(other)
}

/// A tile without its edges, where smoothing and grid lines fall.
fn core(tile: &Area) -> Area {
    let trim = |pixels: &Range<usize>| {
        let edge = if pixels.len() < 3 { 0 } else { pixels.len().div_ceil(8) };
        pixels.start + edge..pixels.end - edge
    };
    Area { xs: trim(&tile.xs), ys: trim(&tile.ys) }
}

/// What the pixels of a tile are like, on average.
struct Sample {
    tile: Tile,
    ink: usize,
    contrast: usize,
}

impl Sample {
    /// Refuses a tile that is neither plain wall nor plain floor.
    fn of(ink: &Ink, layout: &Layout, cell: Cell) -> Result<Self, Refusal> {
        let area = core(&layout.area(cell));
        let pixels = area.xs.len() * area.ys.len();
        let count = |test: fn(&Option<u8>) -> bool| ink.amounts.within(&area).filter(test).count();
        let mean = ink.amounts.within(&area).flatten().map(usize::from).sum::<usize>() / pixels;
        let contrasts = ink.picture.within(&area).map(|colour| ink.inside.contrast(colour) as usize);
        let contrast = contrasts.sum::<usize>() / pixels;
        let least_wall_ink = if layout.style == Style::Lines { LEAST_LINE_INK } else { LEAST_WALL_INK };
        let (tile, is_of_its_colour, flaws) = if mean >= least_wall_ink {
            let is_thin = area.xs.len().min(area.ys.len()) < THICK_CORE;
            (Tile::Wall, is_thin || contrast <= MOST_WALL_CONTRAST, count(|&ink| ink < Some(HOLE_INK)))
        } else {
            // The blurred rim of a coloured mark can have the wall's colour.
            let blots = count(|&ink| ink > Some(BLOT_INK)).saturating_sub(count(Option::is_none));
            (Tile::Floor, mean <= MOST_FLOOR_INK, blots)
        };
        let agrees = layout.is_a_joint(cell) || (is_of_its_colour && flaws * PIXELS_TO_A_FLAW <= pixels);
        agrees.then_some(Self { tile, ink: mean, contrast }).ok_or_else(|| unclear(layout, cell))
    }
}
