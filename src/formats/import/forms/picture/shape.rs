//! Whether traced tiles are a maze. Lettering, a table and a maze with its colours swapped may all lie on a grid too.

use std::collections::BTreeSet;

use super::ink::Ink;
use super::layout::{Layout, Style};
use super::refusal::Refusal;
use crate::formats::import::forms::tile_maze::openings;
use crate::maze::route::{Flood, Flow};
use crate::maze::{Cell, Grid, Maze, Spot};
use crate::modes::dragon::Tile;

/// Two rooms and their walls.
const LEAST_SIDE: usize = 5;
const LEAST_OPEN_GROUND: usize = 64;
const MOST_TILES_TO_ONE_OF_FLOOR: usize = 5;
/// In narrow passages. Open ground has a loop for each tile.
const LEAST_TILES_TO_A_LOOP: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OuterWall {
    Missing,
    Closed,
    /// It has one opening, or two with no way between them.
    Breached,
    /// It has several openings, and a way between them all.
    Crossed,
}

pub(super) struct Shape {
    pub outer_wall: OuterWall,
    /// Every room is floor, and every post between rooms is wall.
    pub is_of_rooms: bool,
    pub is_joined: bool,
}

/// The less that the layout and the outer wall prove, the more the tiles must look like a maze.
pub(super) fn judge(layout: &Layout, tiles: &[Tile], ink: &Ink) -> Result<Shape, Refusal> {
    let grid = layout.grid();
    let is_too_fine = layout.style == Style::Blocks && is_cut_too_finely(grid, tiles);
    if grid.rows.min(grid.cols) < LEAST_SIDE || is_too_fine || is_twice_too_fine(grid, tiles) {
        return Err(Refusal::NoGrid);
    }
    let floor = Floor::of(grid, tiles);
    if floor.area * MOST_TILES_TO_ONE_OF_FLOOR < grid.area() {
        return Err(Refusal::NotAMaze);
    }
    let outer_wall = outer_wall(grid, tiles, &floor);
    let is_narrow_passages = floor.is_joined() && floor.loops * LEAST_TILES_TO_A_LOOP <= floor.area;
    let has_dark_walls = ink.inside.has_dark_walls();
    let is_a_maze = match (layout.style, outer_wall) {
        (_, OuterWall::Closed) if is_a_margin(layout, tiles, &floor, ink) => false,
        (Style::Slabs, OuterWall::Crossed) => is_narrow_passages,
        (Style::Slabs, OuterWall::Missing) => false,
        (Style::Slabs, _) | (_, OuterWall::Missing) => is_narrow_passages && has_dark_walls,
        _ => floor.sizes.iter().any(|size| 2 * size >= floor.area),
    };
    let shape = Shape { outer_wall, is_of_rooms: is_of_rooms(layout, tiles), is_joined: floor.is_joined() };
    if is_a_maze { Ok(shape) } else { Err(Refusal::NotAMaze) }
}

fn is_of_rooms(layout: &Layout, tiles: &[Tile]) -> bool {
    let is_in_place = |(cell, &tile): (Cell, &Tile)| match layout.grid().spot(cell) {
        Spot { row, col } if row % 2 == 1 && col % 2 == 1 => tile == Tile::Floor,
        Spot { row, col } => row % 2 != col % 2 || tile == Tile::Wall || layout.is_a_joint(cell),
    };
    tiles.iter().enumerate().all(is_in_place)
}

/// Whether so many rows and columns repeat that each tile must be only a part of one.
fn is_cut_too_finely(Grid { rows, cols }: Grid, tiles: &[Tile]) -> bool {
    let row = |row: usize| &tiles[row * cols..][..cols];
    let col = |col: usize| tiles[col..].iter().step_by(cols);
    let repeated_rows = (1..rows).filter(|&index| row(index) == row(index - 1)).count();
    let repeated_cols = (1..cols).filter(|&index| col(index).eq(col(index - 1))).count();
    let may_be_wide_rooms = 6 * repeated_rows >= rows && 6 * repeated_cols >= cols;
    may_be_wide_rooms || 2 * repeated_rows >= rows || 2 * repeated_cols >= cols
}

/// A route that is drawn like a wall cuts each room in four. The true walls and gaps are then all two rooms long.
fn is_twice_too_fine(grid: Grid, tiles: &[Tile]) -> bool {
    let Grid { rows, cols } = grid;
    let at = |row, col| tiles[grid.cell(row, col)];
    let has_two_like_halves = |Spot { row, col }| match (row % 4, col % 4) {
        (0, 2) => at(row, col - 1) == at(row, col + 1),
        (2, 0) => at(row - 1, col) == at(row + 1, col),
        _ => true,
    };
    let could_be_halved = rows % 4 == 1 && cols % 4 == 1 && rows.min(cols) > LEAST_SIDE;
    could_be_halved && (0..grid.area()).all(|cell| has_two_like_halves(grid.spot(cell)))
}

fn outer_wall(grid: Grid, tiles: &[Tile], floor: &Floor) -> OuterWall {
    let border: Vec<Cell> = (0..grid.area()).filter(|&cell| grid.is_on_edge(grid.spot(cell))).collect();
    let gaps: Vec<usize> = border.iter().filter_map(|&cell| floor.parts[cell]).collect();
    if 4 * gaps.len() > border.len() {
        return OuterWall::Missing;
    }
    match (openings(grid, tiles).len(), BTreeSet::from_iter(gaps).len()) {
        (0, _) => OuterWall::Closed,
        (2.., 1) => OuterWall::Crossed,
        (1 | 2, _) => OuterWall::Breached,
        // With the colours swapped, each wall that meets the outer wall is an opening that leads nowhere.
        _ => OuterWall::Missing,
    }
}

/// Whether a closed outer wall is really a margin. The ring of tiles inside it tells.
fn is_a_margin(layout: &Layout, tiles: &[Tile], floor: &Floor, ink: &Ink) -> bool {
    let grid = layout.grid();
    let depth = |Spot { row, col }| row.min(col).min(grid.rows - 1 - row).min(grid.cols - 1 - col);
    let ring = || (0..grid.area()).filter(|&cell| depth(grid.spot(cell)) == 1);
    let walls = ring().filter(|&cell| tiles[cell] == Tile::Wall).count();
    let is_more_margin = walls + 2 >= ring().count();
    let could_be_swapped = (layout.style != Style::Lines || !floor.is_joined()) && !ink.has_a_margin();
    let could_be_open_ground = layout.style == Style::Blocks && grid.area() >= LEAST_OPEN_GROUND;
    let is_likelier_swapped = !ink.inside.has_dark_walls() || !floor.is_joined();
    let is_the_outer_wall = (walls == 0 && !could_be_open_ground) || (walls <= 2 && is_likelier_swapped);
    // A drawn route splits both openings in two, and lies apart from the walls on either side of it.
    let is_the_outer_wall_and_a_route = walls == 4 && floor.sizes.len() >= 3;
    is_more_margin || (could_be_swapped && (is_the_outer_wall || is_the_outer_wall_and_a_route))
}

/// The floor, in parts with no way between them.
struct Floor {
    /// The part that each tile is in. `None` for a wall.
    parts: Vec<Option<usize>>,
    sizes: Vec<usize>,
    area: usize,
    loops: usize,
}

impl Floor {
    fn of(grid: Grid, tiles: &[Tile]) -> Self {
        let is_floor = |cell: Cell| tiles[cell] != Tile::Wall;
        let maze = Maze::of_tiles(grid, is_floor);
        let mut flood = Flood::new(&maze);
        let mut parts = vec![None; grid.area()];
        let mut sizes = Vec::new();
        for first in (0..grid.area()).filter(|&cell| is_floor(cell)) {
            if parts[first].is_some() {
                continue;
            }
            let mut size = 0;
            flood.run(&[first], &mut (), |cell, _| {
                parts[cell] = Some(sizes.len());
                size += 1;
                Flow::Spread
            });
            sizes.push(size);
        }
        let area = sizes.iter().sum();
        let steps: usize = (0..grid.area()).map(|cell| maze.passage_count(cell) as usize).sum();
        // A part with no loop has one join fewer than it has tiles.
        Self { loops: steps / 2 + sizes.len() - area, parts, sizes, area }
    }

    fn is_joined(&self) -> bool {
        self.sizes.len() == 1
    }
}
