//! What a dragon maze is made of.

use std::sync::Arc;

use super::breed::Breed;
use super::chase::ChaseMap;
use super::tile::Tile;
use crate::maze::{Cell, Course, Grid, Maze};

/// The most orbs in a maze with a dragon.
pub const MAX_ORBS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Dragon {
    pub start: Cell,
    pub breed: Breed,
    pub chase: Arc<ChaseMap>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DragonMaze {
    pub(super) course: Course,
    pub(super) tiles: Vec<Tile>,
    pub(super) key: Option<Cell>,
    pub(super) orbs: Vec<Cell>,
    pub(super) dragon: Option<Dragon>,
    pub(super) time_limit: Option<u32>,
}

impl DragonMaze {
    /// A maze with no dragon and no time limit. `tiles` holds at most one key.
    pub fn new(grid: Grid, tiles: Vec<Tile>, hero: Cell) -> Self {
        let maze = Maze::of_tiles(grid, |cell| tiles[cell] != Tile::Wall);
        let cells_of = |wanted| (0..tiles.len()).filter(|&cell| tiles[cell] == wanted).collect::<Vec<_>>();
        let course = Course::new(maze, hero, cells_of(Tile::Exit));
        let key = cells_of(Tile::Key).pop();
        let orbs = cells_of(Tile::Orb);
        Self { course, tiles, key, orbs, dragon: None, time_limit: None }
    }

    /// The maze must be within the limits on size and orbs.
    pub fn with_dragon(self, start: Cell, breed: Breed) -> Self {
        let chase = Arc::new(ChaseMap::new(self.course.grid(), &self.tiles));
        Self { dragon: Some(Dragon { start, breed, chase }), ..self }
    }

    pub fn with_time_limit(&self, time_limit: Option<u32>) -> Self {
        Self { time_limit, ..self.clone() }
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn time_limit(&self) -> Option<u32> {
        self.time_limit
    }

    pub fn dragon_start(&self) -> Option<Cell> {
        self.dragon.as_ref().map(|dragon| dragon.start)
    }

    /// What lay on a tile when the game began.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    pub fn key(&self) -> Option<Cell> {
        self.key
    }

    pub fn orbs(&self) -> impl Iterator<Item = Cell> {
        self.orbs.iter().copied()
    }

    /// An orb's place in a set of orbs. Only a maze with a dragon has few enough for that.
    pub(super) fn orb_bit(&self, orb: Cell) -> u8 {
        1 << self.orbs.partition_point(|&earlier| earlier < orb)
    }

    pub fn breed(&self) -> Option<Breed> {
        self.dragon.as_ref().map(|dragon| dragon.breed)
    }

    /// How far a dragon would have to walk to reach the hero, if it can.
    pub fn dragon_walk(&self, dragon: Cell, hero: Cell) -> Option<u16> {
        self.dragon.as_ref()?.chase.walk(dragon, hero)
    }
}
