//! How large tiles are, and where each lies. All is measured in pixels, even on a board of glyphs.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};

use super::board::{Board, Floor, Ground};
use super::scene::Scene;
use crate::maze::{Cell, Direction, Grid};
use crate::tui::widgets::canvas::{Extent, Point, Region};

const LARGEST_IN_PIXELS: i32 = 32;
const LARGEST_IN_GLYPHS: i32 = 8;

#[derive(Clone, Copy)]
pub struct Tiling {
    pub tile: Extent,
    pub has_sprites: bool,
    /// Whether the level is too large to be seen whole.
    pub scrolls: bool,
    /// The least room that shows all of it at this size.
    pub size: Size,
    grid: Grid,
    room: Region,
    /// The top left of the first cell, which may be off the screen.
    origin: Point,
}

impl Tiling {
    /// The largest tiles that fit, with sprites if they are allowed and large enough for them.
    pub(super) fn new(board: &dyn Board, scene: &Scene<'_>, area: Rect, allows_sprites: bool) -> Self {
        let room = Region::of_pixels(area);
        let ground = board.ground();
        let trimmed = Axis::both(board, scene, ground == Ground::Maze && !scene.is_a_draft);
        let with_sprites =
            tile_for_sprites(ground, Axis::largest_tile(trimmed, room.size)).filter(|_| allows_sprites);
        let axes = if with_sprites.is_some() { trimmed } else { Axis::both(board, scene, false) };
        let tile =
            with_sprites.unwrap_or_else(|| tile_for_glyphs(ground, Axis::largest_tile(axes, room.size)));

        let [across, down] = axes;
        let grid = scene.course.grid();
        let focus = grid.spot(scene.focus());
        let left = across.offset(tile.width, room.size.width, focus.col);
        let mut top = down.offset(tile.height, room.size.height, focus.row);
        // Text takes a whole row, so tiles that have any must begin on one.
        if with_sprites.is_none() || ground != Ground::Maze {
            top -= top.rem_euclid(2);
        }
        let needed = Extent::new(across.length(tile.width), down.length(tile.height));
        Self {
            tile,
            has_sprites: with_sprites.is_some(),
            scrolls: needed.width > room.size.width || needed.height > room.size.height,
            size: Size::new(
                needed.width.min(room.size.width) as u16,
                (needed.height.min(room.size.height) as u16).div_ceil(2),
            ),
            grid,
            room,
            origin: room.corner.shifted(left, top),
        }
    }

    /// Its shorter side, which decides how large sprites are.
    pub fn side(&self) -> i32 {
        self.tile.width.min(self.tile.height)
    }

    pub fn region(&self, cell: Cell) -> Region {
        let spot = self.grid.spot(cell);
        let corner =
            self.origin.shifted(spot.col as i32 * self.tile.width, spot.row as i32 * self.tile.height);
        Region { corner, size: self.tile }
    }

    /// The middle of one of a cell's edges.
    pub fn edge(&self, cell: Cell, way: Direction) -> Point {
        self.region(cell).middle().toward(way, self.tile.along(way) / 2)
    }

    /// The character in the middle of a cell. Of two rows, it is the upper.
    pub fn text_middle(&self, cell: Cell) -> Point {
        let Region { corner, size } = self.region(cell);
        corner.shifted(size.width / 2, (size.height - 1) / 2).in_text()
    }

    /// The cells that may show, in reading order.
    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Self { grid, room, origin, tile, .. } = *self;
        let in_view = |start: i32, length: i32, step: i32, count: usize| -> Range<usize> {
            let cell_at = |distance: i32| (distance.div_euclid(step).max(0) as usize).min(count);
            cell_at(start - step)..cell_at(start + length + 2 * step)
        };
        let cols = in_view(room.corner.x - origin.x, room.size.width, tile.width, grid.cols);
        let rows = in_view(room.corner.y - origin.y, room.size.height, tile.height, grid.rows);
        rows.flat_map(move |row| cols.clone().map(move |col| grid.cell(row, col)))
    }

    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        let point = Point::from(position).in_pixels();
        // A character at the edge of the board may have only one of its two pixels on it.
        let rows = [point.y, point.y + 1].map(|y| (y - self.origin.y).div_euclid(self.tile.height));
        let row = rows.into_iter().find_map(|row| usize::try_from(row).ok())?;
        let col = usize::try_from((point.x - self.origin.x).div_euclid(self.tile.width)).ok()?;
        (row < self.grid.rows && col < self.grid.cols).then(|| self.grid.cell(row, col))
    }
}

/// A tile may be a little longer than square, to fill the room. `None` if `most` is too small for sprites.
fn tile_for_sprites(ground: Ground, most: Extent) -> Option<Extent> {
    let side = most.width.min(most.height);
    let longest = side + if ground == Ground::Maze { side / 5 } else { side / 3 };
    let mut tile = Extent::new(most.width.min(longest), most.height.min(longest));
    // Then every row of tiles has its numbers at the same height.
    if ground != Ground::Maze && tile.height > 5 {
        tile.height -= tile.height % 2;
    }
    (side >= if ground == Ground::Caves { 7 } else { 5 }).then_some(tile)
}

/// If `most` is too small even for glyphs, the board scrolls.
fn tile_for_glyphs(ground: Ground, most: Extent) -> Extent {
    let least = match ground {
        Ground::Maze => Extent::new(2, 2),
        Ground::Numbers => Extent::new(4, 2),
        Ground::Caves => Extent::new(4, 4),
    };
    if most.width < least.width || most.height < least.height {
        return least;
    }
    let height = most.height.min(most.width).min(LARGEST_IN_GLYPHS) / 2 * 2;
    Extent::new(most.width.min((height * 3 / 2).max(least.width + 1)), height)
}

/// What the first or the last line of cells is, which decides how much of it must be seen.
#[derive(Clone, Copy)]
enum End {
    /// A sliver will do, and that alone often gains a size.
    Wall,
    WallWithAnExit,
    Open,
    /// Passages run off it, and come in at the other side.
    Wrapping,
}

impl End {
    fn length(self, tile: i32) -> i32 {
        match self {
            Self::Wall => (tile / 4).max(1),
            Self::WallWithAnExit => tile - tile / 5,
            Self::Open => tile,
            Self::Wrapping => tile + 2,
        }
    }
}

/// A board measured in one direction.
#[derive(Clone, Copy)]
struct Axis {
    cells: i32,
    ends: [End; 2],
}

impl Axis {
    /// Across, and down.
    fn both(board: &dyn Board, scene: &Scene<'_>, trims: bool) -> [Self; 2] {
        let course = scene.course;
        let Grid { rows, cols } = course.grid();
        let end_of = |line: &mut dyn Iterator<Item = Cell>, way| {
            if course.maze.wraps(way) {
                return End::Wrapping;
            }
            let gaps: Vec<Cell> = line.filter(|&cell| board.floor(cell) != Floor::Wall).take(2).collect();
            match gaps[..] {
                _ if !trims || rows.min(cols) < 3 => End::Open,
                [] => End::Wall,
                [gap] if course.is_goal(gap) => End::WallWithAnExit,
                _ => End::Open,
            }
        };
        let column = |col| end_of(&mut (0..rows).map(|row| row * cols + col), Direction::East);
        let row = |row| end_of(&mut (row * cols..(row + 1) * cols), Direction::South);
        [
            Self { cells: cols as i32, ends: [0, cols - 1].map(column) },
            Self { cells: rows as i32, ends: [0, rows - 1].map(row) },
        ]
    }

    fn length(self, tile: i32) -> i32 {
        (self.cells - 2) * tile + self.ends[0].length(tile) + self.ends[1].length(tile)
    }

    fn largest_tile([across, down]: [Self; 2], room: Extent) -> Extent {
        let largest =
            |axis: Self, room| (1..=LARGEST_IN_PIXELS).rfind(|&tile| axis.length(tile) <= room).unwrap_or(0);
        Extent::new(largest(across, room.width), largest(down, room.height))
    }

    /// Where the first cell starts, from the start of the room.
    ///
    /// A board that fits is centred. A longer one scrolls to keep the `focus` cell near the middle.
    fn offset(self, tile: i32, room: i32, focus: usize) -> i32 {
        let spare = room - self.length(tile);
        let scroll = ((room - tile) / 2 - focus as i32 * tile).clamp(spare.min(0), 0);
        self.ends[0].length(tile) - tile + if spare >= 0 { spare / 2 } else { scroll }
    }
}
