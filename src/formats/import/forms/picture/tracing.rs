//! Samples each tile of a layout, and checks that the picture agrees.

use std::ops::Range;

use super::ink::Ink;
use super::layout::{Layout, Style};
use super::pixels::Area;
use super::refusal::Refusal;
use crate::maze::{Cell, Direction};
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

pub(super) fn trace(ink: &Ink, layout: &Layout) -> Result<Vec<Tile>, Refusal> {
    let grid = layout.grid();
    let is_of_lines = layout.style == Style::Lines;
    // Programs end and join their lines in many ways, so a post between lines may be drawn only in part.
    let is_a_joint = |cell: Cell| is_of_lines && layout.is_a_post(grid.spot(cell));
    let least_wall_ink = if is_of_lines { LEAST_LINE_INK } else { LEAST_WALL_INK };

    let mut tiles = Vec::with_capacity(grid.area());
    for cell in 0..grid.area() {
        let sample = Sample::of(ink, layout, cell);
        let tile = if sample.mean_ink() >= least_wall_ink { Tile::Wall } else { Tile::Floor };
        let is_stained = is_of_lines && sample.is_coloured() && may_be_a_stained_line(ink, layout, cell);
        if !is_a_joint(cell) && (is_stained || !sample.agrees_with(tile)) {
            let (x, y) = layout.area(grid.spot(cell)).middle();
            return Err(Refusal::Unclear { x, y });
        }
        tiles.push(tile);
    }
    for joint in (0..grid.area()).filter(|&cell| is_a_joint(cell)) {
        let neighbours = || Direction::ALL.into_iter().filter_map(|way| grid.beside(joint, way));
        let mean_ink = |cell| Sample::of(ink, layout, cell).mean_ink();
        let stands_out = || neighbours().all(|cell| mean_ink(joint) >= mean_ink(cell) + LEAST_POST_INK);
        if neighbours().any(|cell| tiles[cell] == Tile::Wall) || stands_out() {
            tiles[joint] = Tile::Wall;
        }
    }
    Ok(tiles)
}

/// Blurring can give a thin wall the colour of a mark beside it. A coloured gap has colour on both its sides.
fn may_be_a_stained_line(ink: &Ink, layout: &Layout, cell: Cell) -> bool {
    let grid = layout.grid();
    let spot = grid.spot(cell);
    let sides = match (spot.row % 2, spot.col % 2) {
        (0, 1) => [Direction::North, Direction::South],
        (1, 0) => [Direction::West, Direction::East],
        _ => return false,
    };
    let mut rooms = sides.into_iter().filter_map(|way| grid.beside(cell, way));
    !grid.is_on_edge(spot) && rooms.any(|room| !Sample::of(ink, layout, room).is_coloured())
}

/// A tile without its edges, where smoothing and grid lines fall.
fn core(tile: &Area) -> Area {
    let trim = |pixels: &Range<usize>| {
        let edge = if pixels.len() < 3 { 0 } else { pixels.len().div_ceil(8) };
        pixels.start + edge..pixels.end - edge
    };
    Area { xs: trim(&tile.xs), ys: trim(&tile.ys) }
}

/// What the pixels of a tile are like.
#[derive(Default)]
struct Sample {
    pixels: usize,
    ink: usize,
    holes: usize,
    blots: usize,
    of_other_colours: usize,
}

impl Sample {
    fn of(ink: &Ink, layout: &Layout, cell: Cell) -> Self {
        let area = core(&layout.area(layout.grid().spot(cell)));
        let mut sample = Self::default();
        for amount in ink.amounts.within(&area) {
            sample.pixels += 1;
            sample.ink += usize::from(amount.unwrap_or(0));
            sample.holes += usize::from(amount < Some(HOLE_INK));
            sample.blots += usize::from(amount > Some(BLOT_INK));
            sample.of_other_colours += usize::from(amount.is_none());
        }
        sample
    }

    fn mean_ink(&self) -> usize {
        self.ink / self.pixels
    }

    fn is_coloured(&self) -> bool {
        2 * self.of_other_colours >= self.pixels
    }

    fn agrees_with(&self, tile: Tile) -> bool {
        let are_few = |flaws: usize| flaws * PIXELS_TO_A_FLAW <= self.pixels;
        if tile == Tile::Wall {
            return are_few(self.holes);
        }
        // The blurred rim of a coloured mark can have the wall's colour.
        let rim = self.of_other_colours;
        self.mean_ink() <= MOST_FLOOR_INK && are_few(self.blots.saturating_sub(rim))
    }
}
