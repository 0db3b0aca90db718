//! What the coin maze and the dungeon draw alike: the lines that join cells, the hint, the ghost and the player.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::maze::{Cell, Direction};
use crate::tui::boards::{CellLayout, Hint, LegendEntry, Scene};
use crate::tui::widgets::canvas::{Canvas, Stroke, junction};
use crate::tui::widgets::theme::{Theme, bold};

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

pub(super) fn player_entry(scene: &Scene<'_>, theme: &Theme) -> LegendEntry {
    LegendEntry::new(Span::styled(" @ ", theme.chip(scene.player_colour(theme))), "You")
}

/// Whether the player or the ghost stands on a cell, and hides what is there.
pub(super) fn is_covered(cell: Cell, scene: &Scene<'_>) -> bool {
    cell == scene.player || Some(cell) == scene.ghost
}

/// For the help that is on show: the best route, its ghost, and hints.
pub(super) fn help_entries(scene: &Scene<'_>, theme: &Theme) -> Vec<LegendEntry> {
    let mut entries = Vec::new();
    let mut add =
        |look: &str, style, name| entries.push(LegendEntry::new(Span::styled(look.to_owned(), style), name));
    if !scene.ghost_path.is_empty() {
        add("═══", bold(theme.ghost), "Route");
    }
    if scene.ghost.is_some_and(|ghost| ghost != scene.player) {
        add(" & ", theme.chip(theme.ghost), "Ghost");
    }
    if scene.idea.is_some() {
        add("[ ]", theme.chip(theme.ghost), "Look");
    }
    if let Some(hint) = scene.hint {
        add(&format!(" {} ", hint.direction.arrow()), theme.chip(theme.gold), "Hint");
    }
    entries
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
