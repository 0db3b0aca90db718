//! ratatui's lists, tables and tabs, as this game styles and scrolls them.

use std::ops::Range;

use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState, Row, StatefulWidget, Table, TableState, Tabs};

use super::painter::{Painter, centred};
use crate::app::MouseTarget;

const CURSOR: &str = "▸ ";

/// Which rows of a list are in view. Only those are built, since a list may have thousands.
#[derive(Clone, Copy)]
pub struct Scroll {
    pub len: usize,
    pub cursor: usize,
}

impl Scroll {
    /// The cursor stays in the middle where it can.
    fn window(self, area: Rect) -> Range<usize> {
        let height = usize::from(area.height);
        let start = self.cursor.saturating_sub(height / 2).min(self.len.saturating_sub(height));
        start..self.len.min(start + height)
    }

    fn add_hotspots(self, painter: &mut Painter<'_>, area: Rect) {
        for (index, row) in self.window(area).zip(area.rows()) {
            painter.hotspots.add(row, MouseTarget::Row(index));
            if index == self.cursor {
                painter.hotspots.focus = Some(row.as_position());
            }
        }
    }

    fn mark_hidden_rows(self, painter: &mut Painter<'_>, area: Rect) {
        let window = self.window(area);
        let dim = painter.theme.dim;
        if window.start > 0 {
            painter.render(area, Span::styled("↑", dim));
        }
        if let Some(last_row) = area.rows().next_back().filter(|_| window.end < self.len) {
            painter.render(last_row, Span::styled("↓", dim));
        }
    }
}

pub fn list(painter: &mut Painter<'_>, area: Rect, scroll: Scroll, row: impl Fn(usize) -> Line<'static>) {
    let window = scroll.window(area);
    let mut state = ListState::default().with_selected(Some(scroll.cursor - window.start));
    let highlight = painter.theme.chip(painter.theme.accent);
    let list = List::new(window.map(row)).highlight_symbol(CURSOR).highlight_style(highlight);
    list.render(area, painter.buffer, &mut state);
    scroll.mark_hidden_rows(painter, area);
    scroll.add_hotspots(painter, area);
}

/// `table` has its columns and a header of one line, and gets its rows here.
pub fn table(
    painter: &mut Painter<'_>,
    area: Rect,
    table: Table<'static>,
    scroll: Scroll,
    row: impl Fn(usize) -> Row<'static>,
) {
    let below_header = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
    let window = scroll.window(below_header);
    let mut state = TableState::default().with_selected(scroll.cursor - window.start);
    let highlight = painter.theme.chip(painter.theme.accent);
    let table = table.rows(window.map(row)).highlight_symbol(CURSOR).row_highlight_style(highlight);
    table.render(area, painter.buffer, &mut state);
    scroll.mark_hidden_rows(painter, below_header);
    scroll.add_hotspots(painter, below_header);
}

/// On the first row of the area, in the middle.
pub fn tabs(painter: &mut Painter<'_>, area: Rect, names: &[impl AsRef<str>], chosen: usize) {
    // The spaces are part of each name, so that the chosen one's patch of colour covers them.
    let titles: Vec<String> = names.iter().map(|name| format!(" {} ", name.as_ref())).collect();
    let width = titles.iter().map(|title| title.len() as u16).sum();
    let row = centred(Rect { height: 1, ..area }, width, 1);
    let places = Layout::horizontal(titles.iter().map(|title| title.len() as u16)).split(row);
    for (index, &place) in places.iter().enumerate() {
        painter.hotspots.add(place, MouseTarget::Tab(index));
    }
    let theme = painter.theme;
    let tabs = Tabs::new(titles).select(chosen).divider("").padding("", "");
    painter.render(row, tabs.style(theme.dim).highlight_style(theme.chip(theme.ink)));
}
