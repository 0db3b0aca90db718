//! What a dragon maze is made of.

use std::sync::Arc;

use super::lair::{Breed, Lair};
use crate::game::Position;
use crate::maze::{Cell, Course, Grid, Maze};

/// The most orbs in a maze with a dragon.
pub const MAX_ORBS: usize = 4;
/// The turns that an orb makes the dragon miss, the one on which it is taken included.
pub const FREEZE_TURNS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Key,
    Orb,
    Exit,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Dragon {
    pub start: Cell,
    pub breed: Breed,
    pub lair: Arc<Lair>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DragonMaze {
    pub(super) course: Course,
    pub(super) tiles: Vec<Tile>,
    pub(super) key: Option<Cell>,
    pub(super) dragon: Option<Dragon>,
    pub(super) time_limit: Option<u32>,
}

impl DragonMaze {
    /// A maze with no dragon and no time limit. `tiles` holds at most one key.
    pub fn new(grid: Grid, tiles: Vec<Tile>, hero: Cell) -> Self {
        let maze = Maze::of_tiles(grid, |cell| tiles[cell] != Tile::Wall);
        let exits = (0..tiles.len()).filter(|&cell| tiles[cell] == Tile::Exit).collect();
        let key = tiles.iter().position(|&tile| tile == Tile::Key);
        Self { course: Course::new(maze, hero, exits), tiles, key, dragon: None, time_limit: None }
    }

    /// The maze must be within the limits on size and orbs.
    pub fn with_dragon(self, start: Cell, breed: Breed) -> Self {
        let lair = Arc::new(Lair::new(self.course.grid(), &self.tiles));
        Self { dragon: Some(Dragon { start, breed, lair }), ..self }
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
        (0..self.tiles.len()).filter(|&cell| self.tiles[cell] == Tile::Orb)
    }

    pub fn breed(&self) -> Option<Breed> {
        self.dragon.as_ref().map(|dragon| dragon.breed)
    }

    pub fn is_unlocked(&self, position: Position<'_>) -> bool {
        self.key.is_none_or(|key| position.has_visited(key))
    }

    /// How far the dragon would have to walk to reach the hero, if it can.
    pub fn dragon_walk(&self, position: Position<'_>) -> Option<u16> {
        self.dragon.as_ref()?.lair.walk(position.state.foe?.cell, position.state.player)
    }
}
