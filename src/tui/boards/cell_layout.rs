//! How large cells are drawn, and where each lies on the screen.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};

use crate::maze::{Cell, Course, Direction, Grid};
use crate::tui::widgets::canvas::{Extent, Point, Region};

pub struct CellLayout {
    pub cell_size: CellSize,
    /// Whether the level is too large to be seen whole.
    pub scrolls: bool,
    grid: Grid,
    /// The top left of the first cell, which is off the screen once the board has scrolled.
    origin: Point,
    visible_rows: Range<usize>,
    visible_cols: Range<usize>,
}

impl CellLayout {
    /// Uses the largest size that fits. If none does, it uses the smallest and scrolls to show `focus`.
    pub(super) fn new(sizes: &[CellSize], course: &Course, area: Rect, focus: Cell) -> Self {
        let fitting = CellSize::largest_that_fits(sizes, course, area.as_size());
        let cell_size = fitting.unwrap_or(sizes[0]);
        let grid = course.grid();
        let focus = grid.spot(focus);

        let across = cell_size.across(course);
        let left = across.offset(area.width.into(), focus.col);
        let visible_cols = across.visible_cells(area.width.into(), left);

        let down = cell_size.down(course);
        let top = down.offset(area.height.into(), focus.row);
        let visible_rows = down.visible_cells(area.height.into(), top);

        let origin = Point { x: i32::from(area.x) + left, y: i32::from(area.y) + top };
        Self { cell_size, scrolls: fitting.is_none(), grid, origin, visible_rows, visible_cols }
    }

    /// The cells that may show, in reading order.
    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> {
        let cells_in = move |row| self.visible_cols.clone().map(move |col| self.grid.cell(row, col));
        self.visible_rows.clone().flat_map(cells_in)
    }

    /// Where the cell itself lies, without what joins it to its neighbours.
    pub fn body(&self, cell: Cell) -> Region {
        let CellSize { step, body, trim, .. } = self.cell_size;
        let spot = self.grid.spot(cell);
        let above = if spot.row == 0 { trim } else { 0 };
        let below = if spot.row + 1 == self.grid.rows { trim } else { 0 };
        let corner = self.origin.shifted(spot.col as i32 * step.width, spot.row as i32 * step.height + above);
        Region { corner, size: Extent::new(body.width, body.height - above - below) }
    }

    pub fn middle(&self, cell: Cell) -> Point {
        self.body(cell).middle()
    }

    /// From the first cell to the last.
    pub fn whole_board(&self) -> Region {
        let corner = self.body(0).corner;
        let last = self.body(self.grid.area() - 1);
        let end = last.corner.shifted(last.size.width, last.size.height);
        Region { corner, size: Extent::new(end.x - corner.x, end.y - corner.y) }
    }

    /// What lies between cells counts as part of the nearer.
    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        let CellSize { step, body, .. } = self.cell_size;
        let point =
            Point::from(position).shifted((step.width - body.width) / 2, (step.height - body.height) / 2);
        let row = usize::try_from((point.y - self.origin.y).div_euclid(step.height)).ok()?;
        let col = usize::try_from((point.x - self.origin.x).div_euclid(step.width)).ok()?;
        (row < self.grid.rows && col < self.grid.cols).then(|| self.grid.cell(row, col))
    }

    /// A cell's arm: the places from beside its middle to half way to the next cell's middle.
    pub fn arm(&self, cell: Cell, direction: Direction) -> impl Iterator<Item = Point> {
        let middle = self.middle(cell);
        let to_next_cell = self.cell_size.step.along(direction);
        (1..=to_next_cell / 2).map(move |distance| middle.toward(direction, distance))
    }
}

/// The room at each edge for an outer wall, or for the arrows on passages that wrap round.
pub const BORDER: Extent = Extent::new(2, 1);

/// One size of cell, in characters.
#[derive(Clone, Copy)]
pub struct CellSize {
    /// From one cell to the next.
    pub step: Extent,
    /// The cell itself. The rest of a step is for what joins cells.
    pub body: Extent,
    /// The rows that are cut from the top and from the bottom of the board, where there is seldom more than wall.
    pub trim: i32,
    /// Whether it keeps a [`BORDER`] even where no passage wraps round.
    pub has_border: bool,
}

impl CellSize {
    pub const fn new(step: Extent, body: Extent) -> Self {
        Self { step, body, trim: 0, has_border: false }
    }

    /// The largest at which the whole level fits. `sizes` has the smallest first.
    pub(super) fn largest_that_fits(sizes: &[Self], course: &Course, room: Size) -> Option<Self> {
        sizes.iter().copied().rfind(|size| size.fits(course, room))
    }

    fn fits(self, course: &Course, room: Size) -> bool {
        let needed = self.board_size(course);
        needed.width <= room.width && needed.height <= room.height
    }

    pub(super) fn board_size(self, course: &Course) -> Size {
        let width = self.across(course).length();
        let height = self.down(course).length();
        Size::new(width as u16, height as u16)
    }

    pub(super) fn across(self, course: &Course) -> Axis {
        let margin = if self.has_border || course.maze.wraps(Direction::East) { BORDER.width } else { 0 };
        Axis { cell_count: course.grid().cols, step: self.step.width, body: self.body.width, margin, trim: 0 }
    }

    pub(super) fn down(self, course: &Course) -> Axis {
        let margin = if self.has_border || course.maze.wraps(Direction::South) { BORDER.height } else { 0 };
        Axis {
            cell_count: course.grid().rows,
            step: self.step.height,
            body: self.body.height,
            margin,
            trim: self.trim,
        }
    }
}

/// A board measured in one direction. Lengths are in characters.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub cell_count: usize,
    /// From the start of one cell to the start of the next.
    pub step: i32,
    /// The length of a cell itself.
    pub body: i32,
    /// The room left at each end.
    pub margin: i32,
    /// What is cut from each end.
    pub trim: i32,
}

impl Axis {
    pub fn length(self) -> i32 {
        let steps = self.cell_count as i32 - 1;
        steps * self.step + self.body + 2 * (self.margin - self.trim)
    }

    /// Where the first cell starts, from the start of the room.
    ///
    /// A board that fits is centred. A longer one scrolls to keep the `focus` cell near the middle.
    pub fn offset(self, room: i32, focus: usize) -> i32 {
        let spare = room - self.length();
        if spare >= 0 {
            return self.margin - self.trim + spare / 2;
        }
        let middle = (room - self.step) / 2;
        let scroll = middle - focus as i32 * self.step;
        // Scrolling stops at either end of the board.
        self.margin - self.trim + scroll.clamp(spare, 0)
    }

    /// The cells in the room, and one more at each end, because a cell may draw outside its body.
    pub fn visible_cells(self, room: i32, offset: i32) -> Range<usize> {
        let first = self.cell_at(-offset - self.step);
        let end = self.cell_at(room - offset + 2 * self.step);
        first..end
    }

    /// The cell at a distance from the first, kept within `0..=cell_count`.
    fn cell_at(self, distance: i32) -> usize {
        let cell = distance.div_euclid(self.step).max(0) as usize;
        cell.min(self.cell_count)
    }
}
