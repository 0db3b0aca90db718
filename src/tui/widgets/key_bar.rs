//! The keys that matter now.

use ratatui::text::Span;

use super::theme::{Theme, bold};
use crate::tui::input::keys::{Action, Binding, Keymap};

const MOST_KEYS: usize = 7;
const GAP: &str = "  ";

/// Some text of the bar, and what a click on it does.
pub struct BarItem {
    pub text: Span<'static>,
    pub action: Option<Action>,
}

/// One line. Where there are too many keys for it, the later ones give way, but not those that lead to the rest.
pub fn key_bar(bindings: &[Binding], keymap: &Keymap, width: u16, theme: &Theme) -> Vec<BarItem> {
    let mut bindings = bindings.to_vec();
    bindings.retain(|binding| binding.in_bar);
    loop {
        let items = line_of(&bindings, keymap, theme);
        let fits = bindings.len() <= MOST_KEYS && width_of(&items) <= width.into();
        match bindings.iter().rposition(|binding| !binding.is_a_way_out()) {
            Some(least_needed) if !fits => bindings.remove(least_needed),
            _ => return items,
        };
    }
}

fn line_of(bindings: &[Binding], keymap: &Keymap, theme: &Theme) -> Vec<BarItem> {
    let mut line = Vec::new();
    for binding in bindings {
        if !line.is_empty() {
            line.push(BarItem { text: Span::raw(GAP), action: None });
        }
        line.extend(items_of(binding, keymap, theme));
    }
    line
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
