//! Which dots stand for which tiles, and where the dots lie on the screen.
//!
//! A dot is about square. It is half of a character, or two whole characters on a plain display, which cannot
//! show coloured half-blocks.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::maze::{Grid, Spot};
use crate::tui::widgets::canvas::Point;

/// The most dots along the side of one tile.
const LARGEST_SCALE: usize = 4;

/// A rectangle of tiles or of dots. It is never empty.
pub(super) struct Block {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

pub(super) struct DotLayout {
    pub dots: Grid,
    tiles: Grid,
    /// Where the first dot lies.
    corner: Point,
    is_colourless: bool,
}

impl DotLayout {
    /// As large as fits, in the middle of the area.
    pub fn new(tiles: Grid, area: Rect, is_colourless: bool) -> Self {
        let dots = scale_to_fit(tiles, dots_in(area, is_colourless));
        let width = if is_colourless { 2 * dots.cols } else { dots.cols };
        let height = if is_colourless { dots.rows } else { dots.rows.div_ceil(2) };
        let x = centred_start(area.x, area.width, width);
        let y = centred_start(area.y, area.height, height);
        Self { dots, tiles, corner: Point { x, y }, is_colourless }
    }

    /// The rows of tiles that a row of dots stands for.
    pub fn tile_rows(&self, dot_row: usize) -> Range<usize> {
        rescale(dot_row, self.dots.rows, self.tiles.rows)
    }

    /// The columns of tiles that a column of dots stands for.
    pub fn tile_cols(&self, dot_col: usize) -> Range<usize> {
        rescale(dot_col, self.dots.cols, self.tiles.cols)
    }

    pub fn dots_of_tile(&self, tile: Spot) -> Block {
        Block {
            rows: rescale(tile.row, self.tiles.rows, self.dots.rows),
            cols: rescale(tile.col, self.tiles.cols, self.dots.cols),
        }
    }

    pub fn place_of_dot(&self, dot: Spot) -> Point {
        let row = dot.row as i32;
        let col = dot.col as i32;
        if self.is_colourless { self.corner.shifted(2 * col, row) } else { self.corner.shifted(col, row / 2) }
    }

    pub fn pixel_of_dot(&self, dot: Spot) -> Point {
        self.place_of_dot(dot).in_pixels().shifted(0, dot.row as i32 % 2)
    }

    pub fn tile_at(&self, position: Position) -> Option<Spot> {
        let right = usize::try_from(i32::from(position.x) - self.corner.x).ok()?;
        let down = usize::try_from(i32::from(position.y) - self.corner.y).ok()?;
        let dot = if self.is_colourless {
            Spot { row: down, col: right / 2 }
        } else {
            Spot { row: 2 * down, col: right }
        };
        let is_inside = dot.row < self.dots.rows && dot.col < self.dots.cols;
        is_inside.then(|| Spot { row: self.tile_rows(dot.row).start, col: self.tile_cols(dot.col).start })
    }

    pub fn middle_of_tile(&self, tile: Spot) -> Point {
        let Block { rows, cols } = self.dots_of_tile(tile);
        let row = rows.start.midpoint(rows.end - 1);
        let col = cols.start.midpoint(cols.end - 1);
        self.place_of_dot(Spot { row, col })
    }
}

/// How many dots an area has room for.
fn dots_in(area: Rect, is_colourless: bool) -> Grid {
    let width = usize::from(area.width);
    let height = usize::from(area.height);
    if is_colourless { Grid::new(height, width / 2) } else { Grid::new(2 * height, width) }
}

/// A grid of dots in the shape of the tiles. It grows only by a whole number, so that walls stay even.
fn scale_to_fit(tiles: Grid, room: Grid) -> Grid {
    let scale = (room.rows / tiles.rows).min(room.cols / tiles.cols).min(LARGEST_SCALE);
    if scale == 0 { shrink_to_fit(tiles, room) } else { Grid::new(scale * tiles.rows, scale * tiles.cols) }
}

fn shrink_to_fit(tiles: Grid, room: Grid) -> Grid {
    let is_limited_by_height = room.rows * tiles.cols < room.cols * tiles.rows;
    let dots = if is_limited_by_height {
        Grid::new(room.rows, room.rows * tiles.cols / tiles.rows)
    } else {
        Grid::new(room.cols * tiles.rows / tiles.cols, room.cols)
    };
    Grid::new(dots.rows.max(1), dots.cols.max(1))
}

/// Where something of a length starts, if it is to be in the middle of some room.
fn centred_start(room_start: u16, room: u16, length: usize) -> i32 {
    let spare = usize::from(room).saturating_sub(length);
    i32::from(room_start) + (spare / 2) as i32
}

/// The parts that one part covers, when a length cut into `old_count` is cut into `new_count`. Never empty.
fn rescale(part: usize, old_count: usize, new_count: usize) -> Range<usize> {
    let start = part * new_count / old_count;
    let end = (part + 1) * new_count / old_count;
    start..end.max(start + 1)
}
