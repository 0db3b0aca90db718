//! A maze of any game as a grid of tiles, each of them wall or floor.
//!
//! Where walls fill cells, a tile is a cell. Where walls stand between cells, the cells take the odd rows and
//! columns, and the tiles between them are walls or passages.

use crate::maze::{Cell, Direction, Grid, Spot};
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
        if self.has_thin_walls {
            Grid::new(2 * self.cells.rows + 1, 2 * self.cells.cols + 1)
        } else {
            self.cells
        }
    }

    pub fn of_cell(&self, cell: Cell) -> Spot {
        let spot = self.cells.spot(cell);
        if self.has_thin_walls { Spot { row: 2 * spot.row + 1, col: 2 * spot.col + 1 } } else { spot }
    }

    /// Gives the cell that a tile belongs to.
    pub fn cell_finder(&self) -> impl Fn(Spot) -> Cell + use<> {
        let Self { cells, has_thin_walls, .. } = *self;
        let index =
            move |of_tile: usize| if has_thin_walls { of_tile.saturating_sub(1) / 2 } else { of_tile };
        move |tile| cells.cell(index(tile.row), index(tile.col))
    }

    /// The tile of a passage out of a cell. Passages have tiles only where walls are thin.
    pub fn of_passage(&self, cell: Cell, direction: Direction) -> Option<Spot> {
        if !self.has_thin_walls {
            return None;
        }
        let Spot { row, col } = self.of_cell(cell);
        Some(match direction {
            Direction::North => Spot { row: row - 1, col },
            Direction::East => Spot { row, col: col + 1 },
            Direction::South => Spot { row: row + 1, col },
            Direction::West => Spot { row, col: col - 1 },
        })
    }

    /// `None` for a wall.
    pub fn shade(&self, tile: Spot) -> Option<Shade> {
        if self.has_thin_walls { self.shade_with_thin_walls(tile) } else { self.shade_with_thick_walls(tile) }
    }

    fn shade_with_thick_walls(&self, tile: Spot) -> Option<Shade> {
        let cell = self.cells.cell(tile.row, tile.col);
        if self.board.is_wall(cell) { None } else { Some(self.scene.shade_under_path(cell)) }
    }

    fn shade_with_thin_walls(&self, Spot { row, col }: Spot) -> Option<Shade> {
        // A tile between two cells belongs to the one above it or to its left, if there is one.
        let cell = self.cells.cell(row.saturating_sub(1) / 2, col.saturating_sub(1) / 2);
        let is_cell_row = row % 2 == 1;
        let is_cell_col = col % 2 == 1;
        match (is_cell_row, is_cell_col) {
            (true, true) => self.cell_shade(cell),
            (true, false) if col == 0 => self.passage_shade(cell, Direction::West),
            (true, false) => self.passage_shade(cell, Direction::East),
            (false, true) if row == 0 => self.passage_shade(cell, Direction::North),
            (false, true) => self.passage_shade(cell, Direction::South),
            // This is the post where walls meet.
            (false, false) => None,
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
