//! Where each cell of a level lies on the screen.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::cell_size::CellSize;
use crate::maze::{Cell, Course, Direction, Grid};
use crate::ui::canvas::{Extent, Point, Region};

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
        let CellSize { step, body } = self.cell_size;
        let spot = self.grid.spot(cell);
        let corner = self.origin.shifted(spot.col as i32 * step.width, spot.row as i32 * step.height);
        Region { corner, size: body }
    }

    pub fn middle(&self, cell: Cell) -> Point {
        self.body(cell).middle()
    }

    /// From the first cell to the last.
    pub fn whole_board(&self) -> Region {
        let last = self.body(self.grid.area() - 1);
        let end = last.corner.shifted(last.size.width, last.size.height);
        Region { corner: self.origin, size: Extent::new(end.x - self.origin.x, end.y - self.origin.y) }
    }

    /// What lies between cells counts as part of the nearer.
    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        let CellSize { step, body } = self.cell_size;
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
