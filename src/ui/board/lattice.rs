//! Where each cell of a level lies on the screen.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use crate::maze::{Cell, Course, Direction, Grid};
use crate::ui::canvas::Point;

/// One size of cell, in columns and rows.
#[derive(Clone, Copy)]
pub struct Pitch {
    /// From one cell to the next.
    pub step: (i32, i32),
    /// The cell itself. The rest of a step is for what joins cells.
    pub body: (i32, i32),
}

impl Pitch {
    pub const fn new(step: (i32, i32), body: (i32, i32)) -> Self {
        Self { step, body }
    }

    pub(super) fn largest(pitches: &[Self], course: &Course, room: Size) -> Option<Self> {
        let fits = |size: Size| size.width <= room.width && size.height <= room.height;
        pitches.iter().copied().rfind(|pitch| fits(pitch.size(course)))
    }

    pub(super) fn size(self, course: &Course) -> Size {
        let (grid, margin) = (course.grid(), margin(course));
        let span =
            |cells: usize, step: i32, body: i32, margin: i32| (cells as i32 - 1) * step + body + 2 * margin;
        let (width, height) = (
            span(grid.cols, self.step.0, self.body.0, margin.0),
            span(grid.rows, self.step.1, self.body.1, margin.1),
        );
        Size::new(width as u16, height as u16)
    }
}

/// The room at each edge for passages that wrap.
fn margin(course: &Course) -> (i32, i32) {
    let maze = &course.maze;
    (2 * i32::from(maze.wraps(Direction::East)), i32::from(maze.wraps(Direction::South)))
}

pub struct Lattice {
    pub pitch: Pitch,
    grid: Grid,
    /// The top left of the first cell, which is off the screen once the board has scrolled.
    origin: Point,
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Lattice {
    /// With the largest cells that fit. If none do, it scrolls to keep `focus` in the middle.
    pub(super) fn new(pitches: &[Pitch], course: &Course, area: Rect, focus: Cell) -> Self {
        let pitch = Pitch::largest(pitches, course, area.as_size()).unwrap_or(pitches[0]);
        let (grid, size, margin) = (course.grid(), pitch.size(course), margin(course));
        let axis = |start: u16, room: u16, span: u16, step: i32, margin: i32, focus: usize, cells: usize| {
            let (room, spare) = (i32::from(room), i32::from(room) - i32::from(span));
            let offset = margin
                + if spare >= 0 {
                    spare / 2
                } else {
                    ((room - step) / 2 - focus as i32 * step).clamp(spare, 0)
                };
            let visible = |at: i32| (at.div_euclid(step).max(0) as usize).min(cells);
            (i32::from(start) + offset, visible(-offset - step)..visible(room - offset + 2 * step))
        };
        let spot = grid.spot(focus);
        let (x, cols) = axis(area.x, area.width, size.width, pitch.step.0, margin.0, spot.col, grid.cols);
        let (y, rows) = axis(area.y, area.height, size.height, pitch.step.1, margin.1, spot.row, grid.rows);
        Self { pitch, grid, origin: Point { x, y }, rows, cols }
    }

    /// The cells that may show.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(move |row| self.cols.clone().map(move |col| self.grid.cell(row, col)))
    }

    /// The top left of a cell's body.
    pub fn corner(&self, cell: Cell) -> Point {
        let spot = self.grid.spot(cell);
        self.origin.shifted(spot.col as i32 * self.pitch.step.0, spot.row as i32 * self.pitch.step.1)
    }

    pub fn middle(&self, cell: Cell) -> Point {
        self.corner(cell).shifted(self.pitch.body.0 / 2, (self.pitch.body.1 - 1) / 2)
    }

    /// The places between a cell's middle and the next cell's, up to half way.
    pub fn arm(&self, cell: Cell, direction: Direction) -> impl Iterator<Item = Point> {
        let (middle, step) = (self.middle(cell), self.pitch.step);
        let length = if direction.is_vertical() { step.1 } else { step.0 } / 2;
        (1..=length).map(move |steps| middle.toward(direction, steps))
    }
}
