//! What each dot of an overview shows, from a maze of any game read as tiles of wall and floor.
//!
//! Where walls fill cells, a tile is a cell. Where walls stand between cells, each cell is one of [`Rooms`].

use std::ops::Range;

use super::dot_layout::{Block, DotLayout};
use crate::maze::{Cell, Direction, Grid, RoomPart, Rooms, Spot};
use crate::tui::boards::board::{Board, Floor, Ground};
use crate::tui::boards::scene::Scene;
use crate::tui::boards::shade::Shade;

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

pub(super) struct Tiles<'a> {
    board: &'a dyn Board,
    scene: &'a Scene<'a>,
    cells: Grid,
    has_thin_walls: bool,
}

impl<'a> Tiles<'a> {
    pub fn new(board: &'a dyn Board, scene: &'a Scene<'a>) -> Self {
        Self { board, scene, cells: scene.course.grid(), has_thin_walls: board.ground() == Ground::Caves }
    }

    pub fn grid(&self) -> Grid {
        if self.has_thin_walls { Rooms(self.cells).tiles() } else { self.cells }
    }

    pub fn of_cell(&self, cell: Cell) -> Spot {
        if self.has_thin_walls { Rooms(self.cells).floor_of(cell) } else { self.cells.spot(cell) }
    }

    /// Gives the cell that a tile belongs to.
    pub fn cell_finder(&self) -> impl Fn(Spot) -> Cell + use<> {
        let Self { cells, has_thin_walls, .. } = *self;
        move |tile| if has_thin_walls { Rooms(cells).at(tile).0 } else { cells.cell(tile.row, tile.col) }
    }

    /// The tile of a passage out of a cell. Passages have tiles only where walls are thin.
    pub fn of_passage(&self, cell: Cell, direction: Direction) -> Option<Spot> {
        self.has_thin_walls.then(|| Rooms(self.cells).side_of(cell, direction))
    }

    /// `None` for a wall.
    pub fn shade(&self, tile: Spot) -> Option<Shade> {
        if self.has_thin_walls { self.shade_with_thin_walls(tile) } else { self.shade_with_thick_walls(tile) }
    }

    fn shade_with_thick_walls(&self, tile: Spot) -> Option<Shade> {
        let cell = self.cells.cell(tile.row, tile.col);
        if self.board.floor(cell) == Floor::Wall { None } else { Some(self.scene.shade_under_path(cell)) }
    }

    fn shade_with_thin_walls(&self, tile: Spot) -> Option<Shade> {
        match Rooms(self.cells).at(tile) {
            (cell, RoomPart::Floor) => self.cell_shade(cell),
            (cell, RoomPart::Side(direction)) => self.passage_shade(cell, direction),
            (_, RoomPart::Corner) => None,
        }
    }

    /// A cell that no passage leads to is drawn as wall.
    fn cell_shade(&self, cell: Cell) -> Option<Shade> {
        let has_passage = self.scene.course.maze.passage_count(cell) > 0;
        has_passage.then(|| self.scene.shade_under_path(cell))
    }

    /// A passage takes the lesser shade of its two ends.
    fn passage_shade(&self, cell: Cell, direction: Direction) -> Option<Shade> {
        let neighbour = self.scene.course.maze.step(cell, direction)?;
        let near_end = self.scene.shade_under_path(cell);
        let far_end = self.scene.shade_under_path(neighbour);
        Some(near_end.min(far_end))
    }
}
