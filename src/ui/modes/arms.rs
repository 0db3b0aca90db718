//! The lines that join cells in the coin maze and the dungeon.

use ratatui::style::Style;

use crate::maze::{Cell, Direction};
use crate::ui::board::CellLayout;
use crate::ui::canvas::{Canvas, Stroke, junction};

/// Draws lines from a cell's middle in a set of directions, half way to each neighbour.
pub(super) fn draw_arms(
    canvas: &mut Canvas<'_>,
    layout: &CellLayout,
    cell: Cell,
    directions: u8,
    stroke: Stroke,
    style: Style,
) {
    for direction in Direction::ALL {
        if directions & direction.bit() != 0 {
            let glyph = junction(direction.bit(), stroke);
            for place in layout.arm(cell, direction) {
                canvas.put(place, glyph, style);
            }
        }
    }
}
