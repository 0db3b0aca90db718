//! The list that every screen with rows has: its cursor, the keys and the mouse that move it, and how it is drawn.

use std::ops::Range;

use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, ListState, StatefulWidget, Tabs};

use super::painter::{Painter, centred};
use crate::maze::Direction::{self, North, South, West};
use crate::tui::input::{Action, Gesture, MouseTarget};

/// The rows that Page Up and Page Down move by.
const LEAP: usize = 10;

#[derive(Clone, Copy, Default)]
pub struct List {
    cursor: usize,
    len: usize,
}

impl List {
    pub fn new(len: usize, cursor: usize) -> Self {
        Self { len, cursor: cursor.min(len.saturating_sub(1)) }
    }

    pub fn cursor(self) -> usize {
        self.cursor
    }

    pub fn len(self) -> usize {
        self.len
    }

    pub fn go_to(&mut self, cursor: usize) {
        *self = Self::new(self.len, cursor);
    }

    pub fn set_len(&mut self, len: usize) {
        *self = Self::new(len, self.cursor);
    }

    /// The cursor wraps round at a step, but not at a leap. Other actions do nothing.
    pub fn act(&mut self, action: Action) {
        self.go_to(match action {
            Action::Go(North) => self.cursor.checked_sub(1).unwrap_or(self.len),
            Action::Go(South) if self.cursor + 1 < self.len => self.cursor + 1,
            Action::Go(South) | Action::First => 0,
            Action::Last => self.len,
            Action::LeapForward => self.cursor + LEAP,
            Action::LeapBack => self.cursor.saturating_sub(LEAP),
            _ => self.cursor,
        });
    }

    /// Returns whether a row was clicked, or `None` if nothing has changed. The wheel stops at either end.
    pub fn point(&mut self, gesture: Gesture, target: MouseTarget) -> Option<bool> {
        let cursor = match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(index)) => index,
            (Gesture::Wheel(North), _) => self.cursor.checked_sub(1)?,
            (Gesture::Wheel(_), _) => self.cursor + 1,
            _ => return None,
        };
        self.cursor = Some(cursor).filter(|&cursor| cursor < self.len)?;
        Some(gesture == Gesture::Click)
    }

    /// Only the rows in view are built, since a list may have thousands.
    pub fn draw(self, painter: &mut Painter<'_>, area: Rect, row: impl Fn(usize) -> Line<'static>) {
        let window = self.window(area);
        let mut state = ListState::default().with_selected(Some(self.cursor - window.start));
        let rows = ratatui::widgets::List::new(window.clone().map(row))
            .highlight_symbol("▸ ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(painter.theme.chip(painter.theme.accent));
        rows.render(area, painter.buffer, &mut state);
        if window.start > 0 {
            painter.render(area, Span::styled("↑", painter.theme.dim));
        }
        if let Some(last_row) = area.rows().next_back().filter(|_| window.end < self.len) {
            painter.render(last_row, Span::styled("↓", painter.theme.dim));
        }
        for (index, row) in window.zip(area.rows()) {
            painter.hotspots.add(row, MouseTarget::Row(index));
            if index == self.cursor {
                painter.hotspots.focus = Some(row.as_position());
            }
        }
    }

    /// The cursor stays in the middle where it can.
    fn window(self, area: Rect) -> Range<usize> {
        let height = usize::from(area.height);
        let start = self.cursor.saturating_sub(height / 2).min(self.len.saturating_sub(height));
        start..self.len.min(start + height)
    }
}

/// The option after `current`, or the one before it if the direction is west.
pub fn cycled<T: Clone + PartialEq>(options: &[T], current: &T, direction: Direction) -> T {
    let index = options.iter().position(|option| option == current).unwrap_or_default();
    let shift = if direction == West { options.len() - 1 } else { 1 };
    options[(index + shift) % options.len()].clone()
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
