//! A walled maze in a form that is easy to change a little at a time.

use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Dice, Direction, Grid, Maze};
use crate::modes::common::custom::Breed;
use crate::modes::dragon::level::{Dragon, DragonMaze};
use crate::modes::dragon::tile::Tile;

const WALL_PERCENT: usize = 28;

#[derive(Clone, Hash)]
pub struct Sketch {
    grid: Grid,
    tiles: Vec<Tile>,
    /// The hero's cell, and then each dragon's.
    figures: Vec<Cell>,
    /// For the dragons in reading order, wherever they are moved to.
    breeds: Vec<Breed>,
}

impl Sketch {
    /// Scattered walls, an exit, and everything else placed at random.
    pub fn scatter(grid: Grid, pieces: &[Tile], breeds: &[Breed], dice: &mut Dice) -> Self {
        let mut inside: Vec<Cell> = (0..grid.area()).filter(|&cell| outer_sides(grid, cell) == 0).collect();
        dice.shuffle(&mut inside);
        let walls = inside.len() * WALL_PERCENT / 100;
        let open = &inside[walls..];
        let (figures, others) = open.split_at(1 + breeds.len());

        let mut tiles = vec![Tile::Wall; grid.area()];
        for &cell in open {
            tiles[cell] = Tile::Floor;
        }
        for (&cell, &piece) in others.iter().zip(pieces) {
            tiles[cell] = piece;
        }
        let mut sketch = Self { grid, tiles, figures: figures.to_vec(), breeds: breeds.to_vec() };
        let exit = sketch.random_cell(dice, |cell| outer_sides(grid, cell) == 1);
        sketch.tiles[exit] = Tile::Exit;
        sketch
    }

    /// The same with one or two tiles flipped between wall and floor, or with one piece moved.
    pub fn nudged(&self, dice: &mut Dice) -> Self {
        let mut sketch = self.clone();
        match dice.below(10) {
            0..=3 => sketch.flip_a_tile(dice),
            4..=7 => {
                sketch.flip_a_tile(dice);
                sketch.flip_a_tile(dice);
            }
            _ => return self.with_a_piece_moved(dice),
        }
        sketch
    }

    fn flip_a_tile(&mut self, dice: &mut Dice) {
        let cell = self.random_cell(dice, |cell| self.is_bare(cell));
        self.tiles[cell] = if self.tiles[cell] == Tile::Wall { Tile::Floor } else { Tile::Wall };
    }

    pub fn with_a_piece_moved(&self, dice: &mut Dice) -> Self {
        let from = self.random_cell(dice, |cell| self.is_piece(cell));
        let to = self.random_cell(dice, |cell| self.may_move(from, cell));
        let mut sketch = self.clone();
        sketch.tiles.swap(from, to);
        if let Some(figure) = sketch.figures.iter_mut().find(|figure| **figure == from) {
            *figure = to;
        }
        sketch
    }

    fn is_piece(&self, cell: Cell) -> bool {
        !matches!(self.tiles[cell], Tile::Wall | Tile::Floor) || self.figures.contains(&cell)
    }

    fn may_move(&self, from: Cell, to: Cell) -> bool {
        match self.tiles[from] {
            Tile::Exit => outer_sides(self.grid, to) == 1,
            Tile::CrackedWall => self.is_bare(to),
            _ => self.is_bare(to) && self.tiles[to] == Tile::Floor,
        }
    }

    /// Inner wall, or floor with nobody on it.
    fn is_bare(&self, cell: Cell) -> bool {
        !self.is_piece(cell) && outer_sides(self.grid, cell) == 0
    }

    fn random_cell(&self, dice: &mut Dice, is_wanted: impl Fn(Cell) -> bool) -> Cell {
        loop {
            let cell = dice.below(self.grid.area());
            if is_wanted(cell) {
                return cell;
            }
        }
    }

    /// The same with every tile of one kind replaced.
    pub fn replacing(&self, old: Tile, new: Tile) -> Self {
        let tiles = self.tiles.iter().map(|&tile| if tile == old { new } else { tile }).collect();
        Self { tiles, ..self.clone() }
    }

    /// Walls up any floor that the hero could never reach. `None` if that would bury a piece.
    pub fn without_pockets(mut self) -> Option<Self> {
        let maze = Maze::of_tiles(self.grid, |cell| self.tiles[cell] != Tile::Wall);
        let walks = distances(&maze, &self.figures[..1], |_| false);
        for (cell, walk) in walks.into_iter().enumerate() {
            if walk == UNREACHED && self.tiles[cell] != Tile::Wall {
                self.tiles[cell] = self.is_bare(cell).then_some(Tile::Wall)?;
            }
        }
        Some(self)
    }

    /// Whether over half of the inside is open, and every row and column of it has some of that.
    pub fn fills_its_grid(&self) -> bool {
        let Grid { rows, cols } = self.grid;
        let is_open = |row, col| self.tiles[self.grid.cell(row, col)] != Tile::Wall;
        let open_in_row = |row| (1..cols - 1).filter(|&col| is_open(row, col)).count();
        let open: usize = (1..rows - 1).map(open_in_row).sum();
        let uses_every_row = (1..rows - 1).all(|row| open_in_row(row) > 0);
        let uses_every_col = (1..cols - 1).all(|col| (1..rows - 1).any(|row| is_open(row, col)));
        2 * open > (rows - 2) * (cols - 2) && uses_every_row && uses_every_col
    }

    pub fn build(&self) -> DragonMaze {
        let mut starts = self.figures[1..].to_vec();
        starts.sort_unstable();
        let dragons = starts.into_iter().zip(&self.breeds).map(|(start, &breed)| Dragon { start, breed });
        DragonMaze::new(self.grid, self.tiles.clone(), self.figures[0]).with_dragons(dragons.collect())
    }
}

/// 0 inside, 1 along an edge and 2 in a corner.
fn outer_sides(grid: Grid, cell: Cell) -> usize {
    Direction::ALL.into_iter().filter(|&way| grid.beside(cell, way).is_none()).count()
}
