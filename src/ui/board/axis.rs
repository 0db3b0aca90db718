//! The arithmetic of laying cells out, which is the same across a board and down it.

use std::ops::Range;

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
}

impl Axis {
    pub fn length(self) -> i32 {
        let steps = self.cell_count as i32 - 1;
        steps * self.step + self.body + 2 * self.margin
    }

    /// Where the first cell starts, from the start of the room.
    ///
    /// A board that fits is centred. A longer one scrolls to keep the `focus` cell near the middle.
    pub fn offset(self, room: i32, focus: usize) -> i32 {
        let spare = room - self.length();
        if spare >= 0 {
            return self.margin + spare / 2;
        }
        let middle = (room - self.step) / 2;
        let scroll = middle - focus as i32 * self.step;
        // Scrolling stops at either end of the board.
        self.margin + scroll.clamp(spare, 0)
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
