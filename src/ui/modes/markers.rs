//! What the coin maze and the dungeon draw alike: the lines that join cells, the hint, the ghost and the player.

use ratatui::style::Style;

use crate::maze::{Cell, Direction};
use crate::ui::board::{CellLayout, Hint, Scene};
use crate::ui::canvas::{Canvas, Stroke, junction};
use crate::ui::theme::Theme;

/// From this step on, three characters fit between two cells that are side by side.
const WIDE_STEP: i32 = 6;

/// Cells must be at least three characters wide.
pub(super) fn draw_markers(scene: &Scene<'_>, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme) {
    if let Some(cell) = scene.idea {
        draw_idea(cell, layout, canvas, theme);
    }
    if let Some(hint) = scene.hint {
        draw_hint(hint, scene, layout, canvas, theme);
    }
    if let Some(ghost) = scene.ghost {
        canvas.centre(layout.middle(ghost), " & ", theme.chip(theme.ghost));
    }
    canvas.centre(layout.middle(scene.player), " @ ", theme.chip(scene.player_colour(theme)));
}

/// On both sides of the cell, so that its number can still be read.
fn draw_idea(cell: Cell, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme) {
    for (shift, bracket) in [(-2, '['), (2, ']')] {
        canvas.put(layout.middle(cell).shifted(shift, 0), bracket, theme.chip(theme.ghost));
    }
}

/// The arrow goes between the two cells, so that the number on the next one can still be read.
fn draw_hint(hint: Hint, scene: &Scene<'_>, layout: &CellLayout, canvas: &mut Canvas<'_>, theme: &Theme) {
    let arrow = hint.direction.arrow();
    let style = theme.chip(theme.gold);
    let leaving = layout.arm(scene.player, hint.direction).last();
    let arriving = layout.arm(hint.cell, hint.direction.opposite()).last();
    let has_room = hint.direction.is_vertical() || layout.cell_size.step.width >= WIDE_STEP;
    if has_room && let Some(place) = arriving {
        canvas.centre(place, &format!(" {arrow} "), style);
    } else {
        for place in [leaving, arriving].into_iter().flatten() {
            canvas.write(place, arrow, style);
        }
    }
}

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
