//! The whole of a maze in half-blocks, however large it is.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::landmark::Landmark;
use super::mode_board::Board;
use super::scene::{Scene, Shade};
use crate::maze::route::Finder;
use crate::maze::{Cell, Direction, Grid};
use crate::ui::canvas::{Canvas, Point};
use crate::ui::theme::{Theme, mix};

const LARGEST_SCALE: usize = 4;
/// A Pacman layout may have a goal on every tile, and they would hide the maze.
const MOST_GOALS: usize = 64;

pub(super) fn draw(board: &dyn Board, scene: &Scene<'_>, area: Rect, canvas: &mut Canvas<'_>, theme: &Theme) {
    let tiles = Tiles::of(board, scene);
    let picture = Picture::new(tiles.grid, area, theme.is_plain());
    let (rows, cols) = picture.sources();
    let mut dots: Vec<(Shade, f64)> =
        rows.iter().flat_map(|rows| cols.iter().map(|cols| tiles.sample(rows, cols))).collect();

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
    picture.paint(&dots, canvas, theme);

    for Landmark { cell, glyph, colour, .. } in landmarks(board, scene, theme) {
        let (rows, cols) = picture.target(tiles.of_cell(cell));
        let place = picture.place(rows.start.midpoint(rows.end - 1), cols.start.midpoint(cols.end - 1));
        canvas.put(place, glyph, theme.chip(colour));
    }
}

/// Later ones cover earlier ones.
fn landmarks(board: &dyn Board, scene: &Scene<'_>, theme: &Theme) -> Vec<Landmark> {
    let course = scene.course;
    let mut marks = vec![Landmark::new(course.start, "Start", theme.dim)];
    marks.extend(
        course
            .goals()
            .iter()
            .take(MOST_GOALS)
            .map(|&goal| Landmark::new(goal, board.goal_name(), theme.good)),
    );
    marks.extend(board.landmarks(scene, theme));
    marks.extend(scene.ghost.map(|cell| Landmark { cell, glyph: '&', colour: theme.ghost, name: "Ghost" }));
    marks.push(Landmark { cell: scene.player, glyph: '@', colour: scene.player_colour(theme), name: "You" });
    marks
}

pub(super) fn legend(
    board: &dyn Board,
    scene: &Scene<'_>,
    theme: &Theme,
) -> Vec<(Span<'static>, &'static str)> {
    let mut marks = landmarks(board, scene, theme);
    marks.dedup_by_key(|mark| mark.glyph);
    marks
        .iter()
        .rev()
        .map(|mark| (Span::styled(mark.glyph.to_string(), theme.chip(mark.colour)), mark.name))
        .collect()
}

/// A maze as tiles of wall and floor. Where walls stand between cells, each wall gets a tile of its own.
struct Tiles<'a> {
    board: &'a dyn Board,
    scene: &'a Scene<'a>,
    cells: Grid,
    grid: Grid,
    has_thin_walls: bool,
}

impl<'a> Tiles<'a> {
    fn of(board: &'a dyn Board, scene: &'a Scene<'a>) -> Self {
        let (cells, has_thin_walls) = (scene.course.grid(), board.is_wall(0).is_none());
        let grid = if has_thin_walls { Grid::new(2 * cells.rows + 1, 2 * cells.cols + 1) } else { cells };
        Self { board, scene, cells, grid, has_thin_walls }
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
        let Self { board, scene, cells, .. } = self;
        if !self.has_thin_walls {
            let cell = cells.cell(row, col);
            return (board.is_wall(cell) == Some(false)).then(|| scene.ground(cell));
        }
        let cell = cells.cell(row.saturating_sub(1) / 2, col.saturating_sub(1) / 2);
        let way = match (row % 2, col % 2) {
            (1, 1) => return (scene.course.maze.passage_count(cell) > 0).then(|| scene.ground(cell)),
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
        Some(scene.ground(cell).min(scene.ground(scene.course.maze.step(cell, way)?)))
    }

    /// The greatest shade in a block of tiles, and its share of wall.
    ///
    /// One tile of each row and column is looked at. That misses no long wall, and costs a side and not an
    /// area. A plain diagonal would meet only the posts and rooms of a regular maze, so this one zigzags.
    fn sample(&self, rows: &Range<usize>, cols: &Range<usize>) -> (Shade, f64) {
        let (mut greatest, mut walls, samples) = (Shade::Fresh, 0, rows.len().max(cols.len()));
        for along in 0..samples {
            let across = along ^ (along >> 1 & 1);
            match self.shade((rows.start + along).min(rows.end - 1), (cols.start + across).min(cols.end - 1))
            {
                Some(shade) => greatest = greatest.max(shade),
                None => walls += 1,
            }
        }
        (greatest, f64::from(walls) / samples as f64)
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
        let room = dots_in(area, is_plain);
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

    /// The rows of tiles that each row of dots stands for, and likewise the columns.
    fn sources(&self) -> (Vec<Range<usize>>, Vec<Range<usize>>) {
        let all = |dots: usize, tiles: usize| (0..dots).map(|dot| stretch(dot, dots, tiles)).collect();
        (all(self.grid.rows, self.tiles.rows), all(self.grid.cols, self.tiles.cols))
    }

    /// Each dot is a shade and a share of wall.
    fn paint(&self, dots: &[(Shade, f64)], canvas: &mut Canvas<'_>, theme: &Theme) {
        let colours = Shade::ALL.map(|shade| shade.colour(theme));
        // Thin walls are drawn stronger than their share. Where the search has been, its colour matters more.
        let colour = |&(shade, wall): &(Shade, f64)| {
            mix(
                colours[shade as usize],
                theme.wall,
                if shade == Shade::Fresh { wall.sqrt() } else { wall / 3.0 },
            )
        };
        for row in (0..self.grid.rows).step_by(if self.is_plain { 1 } else { 2 }) {
            for col in 0..self.grid.cols {
                let (place, dot @ (shade, wall)) = (self.place(row, col), dots[self.grid.cell(row, col)]);
                if !self.is_plain {
                    let below = dots.get(self.grid.cell(row + 1, col));
                    let (upper, lower) = (colour(&dot), below.map_or(theme.paper, colour));
                    // The glyph is the wall, so that the maze is there in a copy of the screen's text too.
                    let (glyph, front, back) = match (wall >= 0.5, below.is_some_and(|below| below.1 >= 0.5))
                    {
                        (is_wall, _) if upper == lower => (if is_wall { '█' } else { ' ' }, upper, lower),
                        (false, true) => ('▄', lower, upper),
                        _ => ('▀', upper, lower),
                    };
                    canvas.put(place, glyph, Style::new().fg(front).bg(back));
                } else if shade == Shade::Fresh && wall >= 0.5 {
                    canvas.fill(place, (2, 1), theme.masonry().0, theme.masonry().1);
                } else {
                    canvas.fill(place, (2, 1), shade.glyph(), mix(colours[shade as usize], theme.ink, 0.3));
                }
            }
        }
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

/// How many square dots an area has room for.
pub fn dots_in(area: Rect, is_plain: bool) -> Grid {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    if is_plain { Grid::new(height, width / 2) } else { Grid::new(2 * height, width) }
}

/// Where one of `from` places falls among `to` places. Never empty.
fn stretch(place: usize, from: usize, to: usize) -> Range<usize> {
    let start = place * to / from;
    start..((place + 1) * to / from).max(start + 1)
}
