//! The menu of actions, over the screen that they belong to.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::app::screens::action_menu::ActionMenu;
use crate::ui::display::LEAST_SIZE;
use crate::ui::list::{Scroll, list};
use crate::ui::painter::{Painter, centred, padded};
use crate::ui::text::{column, fit, wrap};

const WIDTH: u16 = 42;
const KEY_WIDTH: u16 = 11;
/// Kept free whatever the cursor is on, so that the menu does not jump.
const COST_ROWS: u16 = 2;
/// This leaves the key bar in view.
const GREATEST_HEIGHT: u16 = LEAST_SIZE.height - 4;

pub fn draw(painter: &mut Painter<'_>, area: Rect, menu: &ActionMenu) {
    let theme = painter.theme;
    let keymap = painter.app.plain_keymap();
    let cost_rows = if menu.entries.iter().any(|entry| entry.cost.is_some()) { COST_ROWS } else { 0 };
    let reason = menu
        .reason
        .as_ref()
        .map(|reason| wrap(&fit(reason, 4 * WIDTH), WIDTH - 4, theme.gold))
        .unwrap_or_default();
    let height = ((reason.len() + menu.entries.len()) as u16 + cost_rows + 2).min(GREATEST_HEIGHT);
    let inside = painter.frame(centred(area, WIDTH, height), menu.title);
    let [head, entries, foot] =
        inside.layout(&Layout::vertical([Length(reason.len() as u16), Fill(1), Length(cost_rows)]));
    painter.lines(padded(head), reason);

    list(painter, entries, Scroll { len: menu.entries.len(), cursor: menu.cursor }, |index| {
        let entry = &menu.entries[index];
        let key = entry
            .action
            .filter(|_| menu.reason.is_none())
            .map(|action| keymap.label(action))
            .unwrap_or_default();
        let label = column(&entry.label, entries.width - KEY_WIDTH - 2, theme.ink);
        Line::from(vec![label, Span::styled(key, theme.accent)])
    });
    if let Some(cost) = &menu.entries[menu.cursor].cost {
        painter.lines(padded(foot), wrap(cost, padded(foot).width, theme.gold));
    }
}
