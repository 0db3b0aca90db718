//! The keys that work now.

use ratatui::text::Span;

use super::theme::{Theme, bold};
use crate::app::App;
use crate::app::keys::{Action, Binding, Keymap};

const GAP: &str = "  ";

/// Some text of the bar, and what a click on it does.
pub struct BarItem {
    pub text: Span<'static>,
    pub action: Option<Action>,
}

/// On as many lines as they need.
pub fn key_bar(app: &App, width: u16, theme: &Theme) -> Vec<Vec<BarItem>> {
    let keymap = app.keymap();
    let mut lines: Vec<Vec<BarItem>> = Vec::new();
    for binding in app.bindings().iter().filter(|binding| binding.in_bar) {
        let items = items_of(binding, &keymap, theme);
        match lines.last_mut() {
            Some(line) if width_of(line) + GAP.len() + width_of(&items) <= width.into() => {
                line.push(BarItem { text: Span::raw(GAP), action: None });
                line.extend(items);
            }
            _ => lines.push(items),
        }
    }
    lines
}

fn items_of(binding: &Binding, keymap: &Keymap, theme: &Theme) -> Vec<BarItem> {
    let mut items = Vec::new();
    for part in keymap.label_parts(binding) {
        items.push(BarItem { text: Span::styled(part.text, bold(theme.accent)), action: part.action });
    }
    // After several keys, the words do not say which of them is meant, unless all do the same.
    let action =
        items.first().and_then(|first| first.action).filter(|_| items.len() == 1 || binding.is_one_choice);
    items.push(BarItem { text: Span::styled(format!(" {}", binding.does), theme.dim), action });
    items
}

fn width_of(items: &[BarItem]) -> usize {
    items.iter().map(|item| item.text.width()).sum()
}
