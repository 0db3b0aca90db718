//! What a dragon maze is made of.

use super::chase::ChaseMap;
use super::tile::{Place, Tile};
use crate::maze::{Cell, Course, Grid, Maze};
use crate::modes::common::custom::Breed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dragon {
    pub start: Cell,
    pub breed: Breed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DragonMaze {
    /// With every gate open and every cracked wall gone.
    pub(super) course: Course,
    pub(super) tiles: Vec<Tile>,
    pub(super) key: Option<Cell>,
    pub(super) orbs: Vec<Cell>,
    pub(super) cracked_walls: Vec<Cell>,
    pub(super) has_gates: bool,
    /// The cells of all the pieces, so that a huge maze need not be searched for them.
    pub(super) piece_cells: Vec<Cell>,
    /// In reading order, which is the order in which they move.
    pub(super) dragons: Vec<Dragon>,
    /// `None` with no dragons.
    pub(super) chase: Option<ChaseMap>,
    pub(super) time_limit: Option<u32>,
}

impl DragonMaze {
    /// A maze with no dragon and no time limit. `tiles` holds at most one key and eight cracked walls.
    pub fn new(grid: Grid, tiles: Vec<Tile>, hero: Cell) -> Self {
        let maze = Maze::of_tiles(grid, |cell| tiles[cell] != Tile::Wall);
        let cells_of = |wanted| (0..tiles.len()).filter(|&cell| tiles[cell] == wanted).collect::<Vec<_>>();
        Self {
            course: Course::new(maze, hero, cells_of(Tile::Exit)),
            key: cells_of(Tile::Key).pop(),
            orbs: cells_of(Tile::Orb),
            cracked_walls: cells_of(Tile::CrackedWall),
            has_gates: tiles.iter().any(|tile| tile.is_gate()),
            piece_cells: (0..tiles.len()).filter(|&cell| tiles[cell].is_a_piece()).collect(),
            tiles,
            dragons: Vec::new(),
            chase: None,
            time_limit: None,
        }
    }

    /// `places` must be within the limits, and have a hero.
    pub fn of_places(grid: Grid, places: &[Place]) -> Self {
        let mut tiles = vec![Tile::Floor; places.len()];
        let mut dragons = Vec::new();
        let mut hero = 0;
        for (cell, &place) in places.iter().enumerate() {
            match place {
                Place::Hero => hero = cell,
                Place::Dragon(breed) => dragons.push(Dragon { start: cell, breed }),
                Place::Tile(tile) => tiles[cell] = tile,
            }
        }
        Self::new(grid, tiles, hero).with_dragons(dragons)
    }

    /// The maze must be within the limits on size, orbs and dragons.
    pub fn with_dragons(self, mut dragons: Vec<Dragon>) -> Self {
        dragons.sort_by_key(|dragon| dragon.start);
        let chase = (!dragons.is_empty()).then(|| ChaseMap::new(&self.course.maze, &self.tiles));
        Self { dragons, chase, ..self }
    }

    pub fn with_time_limit(&self, time_limit: Option<u32>) -> Self {
        Self { time_limit, ..self.clone() }
    }

    pub(super) fn with_ties_reversed(&self) -> Self {
        let mut reversed = self.clone();
        reversed.chase.iter_mut().for_each(|chase| chase.reverses_ties = true);
        reversed
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn time_limit(&self) -> Option<u32> {
        self.time_limit
    }

    pub fn dragons(&self) -> &[Dragon] {
        &self.dragons
    }

    /// What lay on a tile when the game began.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    /// The same, but with the hero or a dragon where one began.
    pub fn place(&self, cell: Cell) -> Place {
        match self.dragons.iter().find(|dragon| dragon.start == cell) {
            Some(dragon) => Place::Dragon(dragon.breed),
            None if cell == self.course.start => Place::Hero,
            None => Place::Tile(self.tile(cell)),
        }
    }

    /// In reading order.
    pub fn piece_cells(&self) -> &[Cell] {
        &self.piece_cells
    }

    pub fn key(&self) -> Option<Cell> {
        self.key
    }

    pub fn orbs(&self) -> impl Iterator<Item = Cell> {
        self.orbs.iter().copied()
    }

    /// Every maze counts as having walls, floor and an exit, and a gate as being both shut and open.
    pub fn has(&self, tile: Tile) -> bool {
        let is_it = |&cell: &Cell| self.tiles[cell] == tile || self.tiles[cell].with_gates(true) == tile;
        !tile.is_a_piece() || self.piece_cells.iter().any(is_it)
    }

    pub fn has_gates(&self) -> bool {
        self.has_gates
    }

    /// A plain maze has only walls, floor and exits.
    pub fn is_plain(&self) -> bool {
        self.dragons.is_empty() && self.piece_cells.is_empty()
    }

    /// Whether more than its walls may keep the hero from the shortest walk.
    pub fn has_hindrances(&self) -> bool {
        !self.dragons.is_empty() || self.has_gates || !self.cracked_walls.is_empty()
    }

    /// An orb's place in a set of orbs. Only a maze with a dragon has few enough for that.
    pub(super) fn orb_bit(&self, orb: Cell) -> u8 {
        1 << self.orbs.partition_point(|&earlier| earlier < orb)
    }

    pub(super) fn cracked_wall_bit(&self, wall: Cell) -> u8 {
        1 << self.cracked_walls.partition_point(|&earlier| earlier < wall)
    }

    /// What a sentence calls a dragon, given its place in [`Self::dragons`].
    pub fn dragon_name(&self, dragon: usize) -> String {
        if self.dragons.len() == 1 { "the dragon".to_owned() } else { format!("dragon {}", dragon + 1) }
    }
}
