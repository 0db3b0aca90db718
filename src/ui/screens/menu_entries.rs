//! The list that every menu has.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::menu::Entry;
use crate::ui::list::{Scroll, list};
use crate::ui::painter::Painter;
use crate::ui::text::column;

/// The cursor, the key and the spaces round them.
const OTHER_COLUMNS: u16 = 6;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, entries: &[Entry], cursor: usize) {
    let theme = painter.theme;
    list(painter, area, Scroll { len: entries.len(), cursor }, |index| {
        let Entry { key, label, value, .. } = &entries[index];
        Line::from(vec![
            Span::styled(format!("{}  ", key.unwrap_or(' ')), theme.accent),
            column(label, area.width - OTHER_COLUMNS - value.len() as u16, theme.ink),
            Span::styled(value.clone(), theme.dim),
        ])
    });
}
