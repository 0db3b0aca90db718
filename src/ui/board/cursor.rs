//! The editor's cursor.

use super::cell_layout::CellLayout;
use crate::maze::Cell;
use crate::ui::canvas::Canvas;
use crate::ui::theme::Theme;

/// Brackets on either side of a cell, which leave all of it in view.
pub(super) fn draw(cell: Cell, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme) {
    let body = layout.body(cell);
    let style = theme.chip(theme.ink);
    let area = canvas.area();
    // A cell that touches the frame lends a column of its own.
    let left = (body.corner.x - 1).max(area.left().into());
    let right = (body.corner.x + body.size.width).min(i32::from(area.right()) - 1);
    for (x, glyph) in [(left, '['), (right, ']')] {
        canvas.fill(body.corner.shifted(x - body.corner.x, 0), (1, body.size.height), glyph, style);
    }
}
