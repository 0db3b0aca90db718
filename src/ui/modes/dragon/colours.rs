//! The colours that the dragon maze's board and panels must agree on.

use ratatui::style::Color;

use crate::ui::theme::{Theme, mix};

/// `index` is its place among the maze's dragons.
pub(super) fn dragon_colour(index: usize, theme: &Theme) -> Color {
    match index {
        0 => theme.bad,
        1 => theme.ghost,
        _ => mix(theme.bad, theme.gold, 0.6),
    }
}

pub(super) fn cracked_wall_colour(theme: &Theme) -> Color {
    mix(theme.wall, theme.ink, 0.3)
}

/// Plates and gates share one, which says that they belong together.
pub(super) fn gate_colour(theme: &Theme) -> Color {
    theme.blue
}
