//! The list that every menu has.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::screens::menu::Entry;
use crate::ui::list::{Scroll, list};
use crate::ui::painter::Painter;
use crate::ui::text::column;

/// The cursor, the key and the spaces round them.
const OTHER_COLUMNS: u16 = 6;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, entries: &[Entry], cursor: usize) {
    let theme = painter.theme;
    let keymap = painter.app.plain_keymap();
    list(painter, area, Scroll { len: entries.len(), cursor }, |index| {
        let Entry { shortcut, label, value, .. } = &entries[index];
        // Only a key of one character fits.
        let key = shortcut.and_then(|action| keymap.label(action).parse::<char>().ok());
        Line::from(vec![
            Span::styled(format!("{}  ", key.unwrap_or(' ')), theme.accent),
            column(label, area.width - OTHER_COLUMNS - value.len() as u16, theme.ink),
            Span::styled(value.clone(), theme.dim),
        ])
    });
}
