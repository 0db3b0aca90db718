//! A maze of any game as a grid of tiles, each of them wall or floor.
//!
//! Where walls fill cells, a tile is a cell. Where walls stand between cells, each cell is one of [`Rooms`].

use crate::maze::{Cell, Direction, Grid, RoomPart, Rooms, Spot};
use crate::ui::board::mode_board::Board;
use crate::ui::board::scene::Scene;
use crate::ui::board::shade::Shade;

pub(super) struct Tiles<'a> {
    board: &'a dyn Board,
    scene: &'a Scene<'a>,
    cells: Grid,
    has_thin_walls: bool,
}

impl<'a> Tiles<'a> {
    pub fn new(board: &'a dyn Board, scene: &'a Scene<'a>) -> Self {
        Self { board, scene, cells: scene.course.grid(), has_thin_walls: board.has_thin_walls() }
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
        if self.board.is_wall(cell) { None } else { Some(self.scene.shade_under_path(cell)) }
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
