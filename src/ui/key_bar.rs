//! The keys that work now.

use ratatui::text::{Line, Span};

use super::theme::{Theme, bold};
use crate::app::keys::Binding;

const GAP: &str = "  ";

/// On as many lines as they need.
pub fn key_bar(bindings: &[Binding], width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for binding in bindings.iter().filter(|binding| binding.in_bar) {
        let label = Span::styled(binding.label, bold(theme.accent));
        let does = Span::styled(format!(" {}", binding.does), theme.dim);
        let needed = GAP.len() + label.width() + does.width();
        match lines.last_mut() {
            Some(line) if line.width() + needed <= width.into() => {
                line.spans.extend([Span::raw(GAP), label, does])
            }
            _ => lines.push(Line::from(vec![label, does])),
        }
    }
    lines
}
