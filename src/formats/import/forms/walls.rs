//! A maze whose walls stand between its cells, as a drawing or hex digits give it.

use crate::formats::error::ReadError;
use crate::formats::import::endpoints::Endpoints;
use crate::maze::{Cell, Course, Direction, Grid, Maze};
use crate::modes::dungeon::Dungeon;

pub(super) struct Walls {
    pub grid: Grid,
    /// For each cell, the [`Direction::bit`] of each side that has a wall.
    pub sides: Vec<u8>,
}

impl Walls {
    pub fn has_wall(&self, cell: Cell, way: Direction) -> bool {
        self.sides[cell] & way.bit() != 0
    }

    /// Whether it has outer wall enough to be a maze, and not lettering or some other data.
    pub fn is_enclosed(&self) -> bool {
        let outer_sides = 2 * (self.grid.rows + self.grid.cols);
        self.openings().len() <= (outer_sides / 4).max(2)
    }

    /// The cell inside each gap in the outer wall, in the reading order of the gaps.
    fn openings(&self) -> Vec<Cell> {
        let Grid { rows, cols } = self.grid;
        let along = |row, way| (0..cols).map(move |col| (row, col, way));
        let at_ends = |row| [(row, 0, Direction::West), (row, cols - 1, Direction::East)];
        let outer_sides = along(0, Direction::North)
            .chain((0..rows).flat_map(at_ends))
            .chain(along(rows - 1, Direction::South));
        let cells = outer_sides.map(|(row, col, way)| (self.grid.cell(row, col), way));
        cells.filter(|&(cell, way)| !self.has_wall(cell, way)).map(|(cell, _)| cell).collect()
    }

    /// It opens as a dungeon with no treasure.
    pub fn into_dungeon(self, endpoints: Endpoints) -> Result<Dungeon, ReadError> {
        let mut maze = Maze::closed(self.grid);
        for cell in 0..self.grid.area() {
            for way in [Direction::East, Direction::South] {
                if self.grid.beside(cell, way).is_some() && !self.has_wall(cell, way) {
                    maze.open(cell, way);
                }
            }
        }
        let (start, goals) = endpoints.resolve(self.grid, |_| false, || self.openings())?;
        Ok(Dungeon::new(Course::new(maze, start, goals)))
    }
}
