//! The whole of a maze in half-blocks, however large it is.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Scene, Shade};
use crate::maze::route::Finder;
use crate::maze::{Cell, Direction, Grid};
use crate::ui::canvas::{Canvas, Point};
use crate::ui::theme::{Theme, mix};

const LARGEST_SCALE: usize = 4;
/// A Pacman layout may have a goal on every tile, and they would hide the maze.
const MOST_GOALS: usize = 64;

pub(super) fn draw(scene: &Scene<'_>, area: Rect, canvas: &mut Canvas<'_>, theme: &Theme) {
    let (tiles, course) = (Tiles::of(scene), scene.board.course());
    let picture = Picture::new(tiles.grid, area, theme.is_plain());
    let mut dots: Vec<(Shade, f64)> = (0..picture.grid.rows)
        .flat_map(|row| (0..picture.grid.cols).map(move |col| (row, col)))
        .map(|(row, col)| tiles.sample(picture.source(row, col)))
        .collect();

    // Sampling can miss a thin line, so the path is drawn over it.
    let mut trace = |cell: Cell, ways: u8, shade: Shade| {
        for tile in tiles.along(cell, ways) {
            let (rows, cols) = picture.target(tile);
            rows.for_each(|row| dots[picture.grid.cell(row, 0)..][cols.clone()].fill((shade, 0.0)));
        }
    };
    scene.ghost_path.iter().for_each(|(cell, ways)| trace(cell, ways, Shade::Explored));
    scene.path.iter().for_each(|(cell, ways)| {
        trace(cell, ways, if scene.search.is_some() { Shade::Path } else { Shade::Trail })
    });
    if scene.search.is_some_and(|(trace, _)| trace.finder != Finder::Robot) {
        scene.way_back().for_each(|(cell, way, _)| trace(cell, way.bit(), Shade::Path));
    }
    for (index, &(shade, wall)) in dots.iter().enumerate() {
        let (spot, colour) = (picture.grid.spot(index), shade.colour(theme));
        let (x, y) = (spot.col as i32, spot.row as i32);
        if !theme.is_plain() {
            // Where the search has been, its colour matters more than the walls.
            let wall = if shade == Shade::Fresh { wall } else { wall / 3.0 };
            canvas.dot(picture.corner.in_dots().shifted(x, y), mix(colour, theme.wall, wall));
        } else if shade == Shade::Fresh && wall >= 0.5 {
            canvas.fill(picture.corner.shifted(2 * x, y), (2, 1), theme.masonry().0, theme.masonry().1);
        } else {
            canvas.fill(
                picture.corner.shifted(2 * x, y),
                (2, 1),
                shade.glyph(),
                Style::from(mix(colour, theme.ink, 0.3)),
            );
        }
    }

    let (objective, name) = scene.board.objective(scene);
    let objective = objective
        .into_iter()
        .take(MOST_GOALS)
        .flat_map(|cell| Some((cell, name.chars().next()?, theme.good)));
    let start = (course.start, 'S', theme.dim);
    let ghost = scene.ghost.map(|cell| (cell, '&', theme.ghost));
    let player = (scene.player, '@', scene.player_colour(theme));
    let marks = [start]
        .into_iter()
        .chain(objective)
        .chain(scene.board.landmarks(scene, theme))
        .chain(ghost)
        .chain([player]);
    for (cell, glyph, colour) in marks {
        let (rows, cols) = picture.target(tiles.of_cell(cell));
        canvas.put(
            picture.place(rows.start.midpoint(rows.end - 1), cols.start.midpoint(cols.end - 1)),
            glyph,
            theme.chip(colour),
        );
    }
}

/// A maze as tiles of wall and floor. Where walls stand between cells, each wall gets a tile of its own.
struct Tiles<'a> {
    scene: &'a Scene<'a>,
    cells: Grid,
    grid: Grid,
    has_thin_walls: bool,
}

impl<'a> Tiles<'a> {
    fn of(scene: &'a Scene<'a>) -> Self {
        let (cells, has_thin_walls) = (scene.board.course().grid(), scene.board.is_wall(0).is_none());
        let grid = if has_thin_walls { Grid::new(2 * cells.rows + 1, 2 * cells.cols + 1) } else { cells };
        Self { scene, cells, grid, has_thin_walls }
    }

    fn of_cell(&self, cell: Cell) -> (usize, usize) {
        let spot = self.cells.spot(cell);
        if self.has_thin_walls { (2 * spot.row + 1, 2 * spot.col + 1) } else { (spot.row, spot.col) }
    }

    /// A cell's tile, and those of the passages that leave it in some directions.
    fn along(&self, cell: Cell, ways: u8) -> impl Iterator<Item = (usize, usize)> {
        let (row, col) = self.of_cell(cell);
        let ways = Direction::ALL.into_iter().filter(move |way| self.has_thin_walls && ways & way.bit() != 0);
        let passages = ways
            .map(move |way| [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)][way as usize]);
        passages.chain([(row, col)])
    }

    /// `None` for a wall.
    fn shade(&self, row: usize, col: usize) -> Option<Shade> {
        let Self { scene, cells, .. } = self;
        if !self.has_thin_walls {
            let cell = cells.cell(row, col);
            return (scene.board.is_wall(cell) == Some(false)).then(|| scene.ground(cell));
        }
        let cell = cells.cell(row.saturating_sub(1) / 2, col.saturating_sub(1) / 2);
        let way = match (row % 2, col % 2) {
            (1, 1) => return (scene.board.course().maze.passage_count(cell) > 0).then(|| scene.ground(cell)),
            (1, 0) => {
                if col == 0 {
                    Direction::West
                } else {
                    Direction::East
                }
            }
            (0, 1) => {
                if row == 0 {
                    Direction::North
                } else {
                    Direction::South
                }
            }
            _ => return None,
        };
        Some(scene.ground(cell).min(scene.ground(scene.board.course().maze.step(cell, way)?)))
    }

    /// The greatest shade in a block of tiles, and its share of wall.
    ///
    /// Only the block's diagonal is looked at, two tiles thick. That crosses every row and column, so no
    /// long wall is missed, and costs a side and not an area.
    fn sample(&self, (rows, cols): (Range<usize>, Range<usize>)) -> (Shade, f64) {
        let (mut greatest, mut walls, mut samples) = (Shade::Fresh, 0, 0);
        for along in 0..rows.len().max(cols.len()) {
            let row = (rows.start + along).min(rows.end - 1);
            let col = (cols.start + along).min(cols.end - 1);
            let beside = if col + 1 < cols.end { col + 1 } else { cols.start };
            for col in [col, beside].into_iter().take(cols.len()) {
                match self.shade(row, col) {
                    Some(shade) => greatest = greatest.max(shade),
                    None => walls += 1,
                }
                samples += 1;
            }
        }
        (greatest, f64::from(walls) / f64::from(samples))
    }
}

/// The square dots that stand for the tiles: half-blocks, or pairs of characters where those cannot be used.
struct Picture {
    tiles: Grid,
    grid: Grid,
    corner: Point,
    is_plain: bool,
}

impl Picture {
    fn new(tiles: Grid, area: Rect, is_plain: bool) -> Self {
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let room = if is_plain { Grid::new(height, width / 2) } else { Grid::new(2 * height, width) };
        let grid = match (room.rows / tiles.rows).min(room.cols / tiles.cols).min(LARGEST_SCALE) {
            0 if room.rows * tiles.cols < room.cols * tiles.rows => {
                Grid::new(room.rows, room.rows * tiles.cols / tiles.rows)
            }
            0 => Grid::new(room.cols * tiles.rows / tiles.cols, room.cols),
            scale => Grid::new(scale * tiles.rows, scale * tiles.cols),
        };
        let grid = Grid::new(grid.rows.max(1), grid.cols.max(1));
        let (used_width, used_height) =
            if is_plain { (2 * grid.cols, grid.rows) } else { (grid.cols, grid.rows.div_ceil(2)) };
        let inset =
            |start: u16, room: usize, used: usize| i32::from(start) + (room.saturating_sub(used) / 2) as i32;
        let corner = Point { x: inset(area.x, width, used_width), y: inset(area.y, height, used_height) };
        Self { tiles, grid, corner, is_plain }
    }

    /// The tiles that a dot stands for.
    fn source(&self, row: usize, col: usize) -> (Range<usize>, Range<usize>) {
        (stretch(row, self.grid.rows, self.tiles.rows), stretch(col, self.grid.cols, self.tiles.cols))
    }

    /// The dots that stand for a tile.
    fn target(&self, (row, col): (usize, usize)) -> (Range<usize>, Range<usize>) {
        (stretch(row, self.tiles.rows, self.grid.rows), stretch(col, self.tiles.cols, self.grid.cols))
    }

    fn place(&self, row: usize, col: usize) -> Point {
        let (x, y) = if self.is_plain { (2 * col, row) } else { (col, row / 2) };
        self.corner.shifted(x as i32, y as i32)
    }
}

/// Where one of `from` places falls among `to` places. Never empty.
fn stretch(place: usize, from: usize, to: usize) -> Range<usize> {
    let start = place * to / from;
    start..((place + 1) * to / from).max(start + 1)
}
