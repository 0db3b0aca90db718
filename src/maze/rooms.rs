//! A maze with thin walls, laid out as tiles: its rooms take the odd rows and columns, and its walls those between.

use super::grid::{Cell, Direction, Grid, Spot};

/// What a tile is to the room that it belongs to.
#[derive(Clone, Copy)]
pub enum RoomPart {
    Floor,
    /// A wall or a passage.
    Side(Direction),
    /// The post where walls meet.
    Corner,
}

#[derive(Clone, Copy)]
pub struct Rooms(pub Grid);

impl Rooms {
    pub fn tiles(self) -> Grid {
        Grid::new(2 * self.0.rows + 1, 2 * self.0.cols + 1)
    }

    pub fn floor_of(self, room: Cell) -> Spot {
        let Spot { row, col } = self.0.spot(room);
        Spot { row: 2 * row + 1, col: 2 * col + 1 }
    }

    pub fn side_of(self, room: Cell, way: Direction) -> Spot {
        self.tiles().wrapping_step(self.floor_of(room), way)
    }

    /// A tile between two rooms belongs to the one above it or to its left, if there is one.
    pub fn at(self, Spot { row, col }: Spot) -> (Cell, RoomPart) {
        let room = self.0.cell(row.saturating_sub(1) / 2, col.saturating_sub(1) / 2);
        let part = match (row % 2 == 1, col % 2 == 1) {
            (true, true) => RoomPart::Floor,
            (true, false) if col == 0 => RoomPart::Side(Direction::West),
            (true, false) => RoomPart::Side(Direction::East),
            (false, true) if row == 0 => RoomPart::Side(Direction::North),
            (false, true) => RoomPart::Side(Direction::South),
            (false, false) => RoomPart::Corner,
        };
        (room, part)
    }
}
