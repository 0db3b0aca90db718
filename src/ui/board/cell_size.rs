//! How large cells are drawn, and the room that a level then needs.

use ratatui::layout::Size;

use super::axis::Axis;
use crate::maze::{Course, Direction};
use crate::ui::canvas::Extent;

/// The room at each edge for the arrows on passages that wrap round.
const WRAP_MARGIN: Extent = Extent::new(2, 1);

/// One size of cell, in characters.
#[derive(Clone, Copy)]
pub struct CellSize {
    /// From one cell to the next.
    pub step: Extent,
    /// The cell itself. The rest of a step is for what joins cells.
    pub body: Extent,
}

impl CellSize {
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
        let margin = if course.maze.wraps(Direction::East) { WRAP_MARGIN.width } else { 0 };
        Axis { cell_count: course.grid().cols, step: self.step.width, body: self.body.width, margin }
    }

    pub(super) fn down(self, course: &Course) -> Axis {
        let margin = if course.maze.wraps(Direction::South) { WRAP_MARGIN.height } else { 0 };
        Axis { cell_count: course.grid().rows, step: self.step.height, body: self.body.height, margin }
    }
}
