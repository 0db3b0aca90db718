//! How the editor's brushes look. Each is the board's own smallest picture.

use ratatui::text::{Line, Span};

use super::{coin, dragon, dungeon};
use crate::modes::{self, Mode};
use crate::ui::theme::Theme;

/// In the order of the game's brushes.
pub fn brush_looks(mode: Mode, theme: &Theme) -> Vec<Line<'static>> {
    let looks: Vec<Span<'static>> = match mode {
        Mode::Coin => modes::coin::BRUSHES.map(|brush| coin::square_look(brush.paints, theme)).into(),
        Mode::Dungeon => modes::dungeon::BRUSHES.map(|brush| dungeon::tool_look(brush.paints, theme)).into(),
        Mode::Dragon => modes::dragon::BRUSHES.map(|brush| dragon::place_look(brush.paints, theme)).into(),
    };
    looks.into_iter().map(Line::from).collect()
}
