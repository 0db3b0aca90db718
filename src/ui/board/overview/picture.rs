//! What each dot of an overview shows.

use std::ops::Range;

use super::dot_layout::{Block, DotLayout};
use super::tiles::Tiles;
use crate::maze::{Cell, Direction, Spot};
use crate::ui::board::shade::Shade;

/// A summary of the tiles that one dot stands for.
#[derive(Clone, Copy)]
pub(super) struct Dot {
    /// The greatest shade among them.
    pub shade: Shade,
    /// How much of them is wall, from 0 to 1.
    pub wall_share: f64,
}

impl Dot {
    pub fn is_mostly_wall(self) -> bool {
        self.wall_share >= 0.5
    }
}

pub(super) struct Picture<'a> {
    pub layout: &'a DotLayout,
    tiles: &'a Tiles<'a>,
    /// In reading order.
    dots: Vec<Dot>,
}

impl<'a> Picture<'a> {
    pub fn new(tiles: &'a Tiles<'a>, layout: &'a DotLayout) -> Self {
        // The columns are the same in every row, so they are worked out once.
        let tile_cols: Vec<Range<usize>> = (0..layout.dots.cols).map(|col| layout.tile_cols(col)).collect();
        let mut dots = Vec::with_capacity(layout.dots.area());
        for row in 0..layout.dots.rows {
            let rows = layout.tile_rows(row);
            for cols in &tile_cols {
                dots.push(sample(tiles, &rows, cols));
            }
        }
        Self { layout, tiles, dots }
    }

    pub fn dot(&self, row: usize, col: usize) -> Dot {
        self.dots[self.layout.dots.cell(row, col)]
    }

    /// Shades a cell, and its passages in a set of directions.
    pub fn shade_cell(&mut self, cell: Cell, directions: u8, shade: Shade) {
        self.shade_tile(self.tiles.of_cell(cell), shade);
        for direction in Direction::ALL {
            if directions & direction.bit() != 0
                && let Some(passage) = self.tiles.of_passage(cell, direction)
            {
                self.shade_tile(passage, shade);
            }
        }
    }

    fn shade_tile(&mut self, tile: Spot, shade: Shade) {
        let Block { rows, cols } = self.layout.dots_of_tile(tile);
        for row in rows {
            let first = self.layout.dots.cell(row, cols.start);
            self.dots[first..first + cols.len()].fill(Dot { shade, wall_share: 0.0 });
        }
    }
}

/// Sums up a block of tiles from those along its diagonal.
///
/// That is about one tile from each row and column, so a long wall is still seen, and a huge maze stays cheap.
fn sample(tiles: &Tiles<'_>, rows: &Range<usize>, cols: &Range<usize>) -> Dot {
    let samples = rows.len().max(cols.len());
    let mut greatest = Shade::Fresh;
    let mut walls = 0;
    for index in 0..samples {
        let row = (rows.start + index).min(rows.end - 1);
        let col = (cols.start + zigzag(index)).min(cols.end - 1);
        match tiles.shade(Spot { row, col }) {
            Some(shade) => greatest = greatest.max(shade),
            None => walls += 1,
        }
    }
    Dot { shade: greatest, wall_share: f64::from(walls) / samples as f64 }
}

/// Counts 0, 1, 3, 2, 4, 5, 7, 6 and so on.
///
/// Among thin walls, a straight diagonal would meet only cells and posts, and never a passage.
fn zigzag(index: usize) -> usize {
    match index % 4 {
        2 => index + 1,
        3 => index - 1,
        _ => index,
    }
}
