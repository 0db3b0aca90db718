//! A carved maze with loops and one exit, and pieces placed on it at random.
//!
//! Scattered walls make poor levels without climbing: about half cannot be won even against a stalker.

use std::sync::Arc;

use super::chase::ChaseMap;
use super::level::{Dragon, DragonMaze};
use super::tile::Tile;
use crate::maze::{Cell, Dice, Direction, Grid, Maze, RoomPart, Rooms, carve, spare_passages};
use crate::modes::breed::Breed;

/// Placings to try on one maze. They share its path costs, which take longer to find than a placing to judge.
pub(super) const PLACINGS: usize = 40;

pub(super) struct CarvedMaze {
    grid: Grid,
    tiles: Vec<Tile>,
    floor: Vec<Cell>,
    chase: Arc<ChaseMap>,
}

impl CarvedMaze {
    pub fn new(grid: Grid, dice: &mut Dice) -> Self {
        let tiles = carve_tiles(grid, dice);
        let floor = (0..tiles.len()).filter(|&cell| tiles[cell] == Tile::Floor).collect();
        let chase = Arc::new(ChaseMap::new(&Maze::of_tiles(grid, |cell| tiles[cell] != Tile::Wall), &tiles));
        Self { grid, tiles, floor, chase }
    }

    /// With the hero, a dragon, a key and an orb.
    pub fn place_pieces(&mut self, breed: Breed, dice: &mut Dice) -> DragonMaze {
        let places = dice.draw(&mut self.floor, 4);
        let dragons = vec![Dragon { start: places[1], breed }];
        let mut tiles = self.tiles.clone();
        tiles[places[2]] = Tile::Key;
        tiles[places[3]] = Tile::Orb;
        DragonMaze {
            dragons,
            chase: Some(self.chase.clone()),
            ..DragonMaze::new(self.grid, tiles, places[0])
        }
    }
}

/// Carving needs an odd size, so an even one is made by doubling a row or a column of inner walls.
fn carve_tiles(grid: Grid, dice: &mut Dice) -> Vec<Tile> {
    let odd = Grid::new((grid.rows - 1) | 1, (grid.cols - 1) | 1);
    let tiles = carve_odd_tiles(odd, dice);
    let source = |place: usize, side: usize| {
        let doubled = side / 4 * 2;
        if side.is_multiple_of(2) && place > doubled { place - 1 } else { place }
    };
    let spots = (0..grid.area()).map(|cell| grid.spot(cell));
    spots.map(|spot| tiles[odd.cell(source(spot.row, grid.rows), source(spot.col, grid.cols))]).collect()
}

/// A perfect maze with a quarter of its remaining inner walls opened.
fn carve_odd_tiles(grid: Grid, dice: &mut Dice) -> Vec<Tile> {
    let rooms = Grid::new(grid.rows / 2, grid.cols / 2);
    let carved = carve(rooms, false, spare_passages(rooms, false) / 4, dice);
    let mut tiles = tiles_of_rooms(&carved);
    let sides = (0..rooms.area()).flat_map(|room| Direction::ALL.map(|way| (room, way)));
    let outer_walls: Vec<_> = sides.filter(|&(room, way)| rooms.beside(room, way).is_none()).collect();
    let (room, way) = outer_walls[dice.below(outer_walls.len())];
    let exit = Rooms(rooms).side_of(room, way);
    tiles[grid.cell(exit.row, exit.col)] = Tile::Exit;
    tiles
}

/// A maze with thin walls, as wall and floor.
pub fn tiles_of_rooms(maze: &Maze) -> Vec<Tile> {
    let rooms = Rooms(maze.grid());
    let grid = rooms.tiles();
    let tile = |cell| match rooms.at(grid.spot(cell)) {
        (_, RoomPart::Floor) => Tile::Floor,
        (room, RoomPart::Side(way)) if maze.step(room, way).is_some() => Tile::Floor,
        _ => Tile::Wall,
    };
    (0..grid.area()).map(tile).collect()
}
