//! What the close-up and the legend must agree on.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::maze::Direction;
use crate::ui::board::Shade;
use crate::ui::theme::{Theme, bold};

pub(super) const FOOTPRINT: char = '∙';

/// Marks every empty location, so that steps can be counted.
pub(super) fn step(is_walked: bool, theme: &Theme) -> Span<'static> {
    Span::styled("•", if is_walked { theme.player } else { theme.tint(theme.dim, 0.75) })
}

/// What a search leaves on an empty location. `None` on its path, which is a line.
pub(super) fn searched(shade: Shade, theme: &Theme) -> Option<Span<'static>> {
    match shade {
        Shade::Frontier => Some(Span::styled("●", bold(theme.gold))),
        Shade::DeadEnd | Shade::Explored => Some(Span::styled(shade.glyph().to_string(), theme.dim)),
        Shade::Fresh | Shade::Trail | Shade::Path => None,
    }
}

/// The label on a goal, with the worth that lies there.
pub(super) fn goal(worth: u32, theme: &Theme) -> Span<'static> {
    let label = if worth > 0 { format!("E{worth:<2}") } else { " E ".to_owned() };
    Span::styled(label, theme.chip(theme.good))
}

/// Larger numbers are shortened, because the smallest cave is three characters wide.
pub(super) fn gems(worth: u32, theme: &Theme) -> Span<'static> {
    let label = match worth {
        0..100 => format!("◆{worth:<2}"),
        100..1000 => worth.to_string(),
        _ => format!("{}k+", worth / 1000),
    };
    Span::styled(label, bold(theme.gold))
}

pub(super) fn flask(oil: u32, theme: &Theme) -> Span<'static> {
    let label = if oil < 100 { format!("+{oil:<2}") } else { "+++".to_owned() };
    Span::styled(label, theme.chip(theme.accent))
}

pub(super) fn thief(theme: &Theme) -> Span<'static> {
    Span::styled(" T ", theme.chip(theme.bad))
}

pub(super) fn bridge(way: Direction, theme: &Theme) -> (char, Style) {
    (if way.is_vertical() { '╪' } else { '╫' }, bold(theme.ice))
}
