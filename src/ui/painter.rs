//! What every screen is made of: frames, lines of text, lists and the key bar.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::canvas::Canvas;
use super::theme::{Theme, bold};
use crate::app::App;
use crate::formats::printable;

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub app: &'a App,
}

impl Painter<'_> {
    pub fn canvas(&mut self, area: Rect) -> Canvas<'_> {
        Canvas::new(self.buffer, area)
    }

    pub fn clear(&mut self, area: Rect) {
        let mut blank = ratatui::buffer::Cell::EMPTY;
        blank.set_fg(self.theme.ink).set_bg(self.theme.paper);
        for row in area.intersection(self.buffer.area).rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..][..row.width.into()].fill(blank.clone());
        }
    }

    /// Clears an area and draws a border round it. Returns what is inside.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        self.clear(area);
        let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.wall);
        if !title.is_empty() {
            let title = format!(" {} ", fit(title, area.width.saturating_sub(6)));
            block =
                block.title(Line::from(vec![Span::raw("─"), Span::styled(title, bold(self.theme.accent))]));
        }
        let inside = block.inner(area);
        block.render(area, self.buffer);
        inside
    }

    /// As many as fit.
    pub fn lines(&mut self, area: Rect, lines: &[Line<'_>]) {
        area.rows().zip(lines).for_each(|(row, line)| line.render(row, self.buffer));
    }

    /// One line that starts level with the key bar, cut to fit.
    pub fn caption(&mut self, area: Rect, text: &str, style: impl Into<Style>) {
        let area = padded(area);
        self.lines(area, &[Line::styled(fit(text, area.width), style)]);
    }

    /// Scrolls to keep the cursor in view, and marks the ends where there is more.
    pub fn list(&mut self, area: Rect, len: usize, cursor: usize, row: impl Fn(usize) -> Line<'static>) {
        let Range { start, end } = window(len, cursor, area.height.into());
        for (place, index) in area.rows().zip(start..end) {
            let mut line = row(index);
            line.spans.insert(0, Span::raw(if index == cursor { "▸ " } else { "  " }));
            line.render(place, self.buffer);
            if index == cursor {
                self.buffer.set_style(place, self.theme.chip(self.theme.accent));
            } else if (index == start && start > 0) || (index + 1 == end && end < len) {
                Span::styled(if index == start { "↑" } else { "↓" }, self.theme.dim)
                    .render(place, self.buffer);
            }
        }
    }

    pub fn tabs(&self, names: &[impl AsRef<str>], chosen: usize) -> Line<'static> {
        let style =
            |index| if index == chosen { self.theme.chip(self.theme.ink) } else { self.theme.dim.into() };
        names
            .iter()
            .enumerate()
            .map(|(index, name)| Span::styled(format!(" {} ", name.as_ref()), style(index)))
            .collect()
    }

    /// The keys that work now, on as many lines as they need.
    fn key_bar(&self, width: u16) -> Vec<Line<'static>> {
        let mut lines: Vec<Line<'static>> = Vec::new();
        for binding in self.app.bindings().into_iter().filter(|binding| binding.in_bar) {
            let keys = Span::styled(binding.keys, bold(self.theme.accent));
            let does = Span::styled(format!(" {}", binding.does), self.theme.dim);
            match lines.last_mut() {
                Some(line) if line.width() + 2 + keys.width() + does.width() <= width.into() => {
                    line.spans.extend([Span::raw("  "), keys, does]);
                }
                _ => lines.push(Line::from(vec![keys, does])),
            }
        }
        lines
    }

    /// Draws the key bar at the foot of an area. Returns what is above it.
    pub fn footer(&mut self, area: Rect) -> Rect {
        let bar = self.key_bar(padded(area).width);
        let (above, foot) = split_foot(area, bar.len() as u16);
        self.lines(padded(foot), &bar);
        above
    }
}

fn window(len: usize, cursor: usize, height: usize) -> Range<usize> {
    let start = cursor.saturating_sub(height / 2).min(len.saturating_sub(height));
    start..len.min(start + height)
}

/// In the middle of an area, and no larger than it.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

pub fn split_head(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

pub fn split_foot(area: Rect, height: u16) -> (Rect, Rect) {
    split_head(area, area.height.saturating_sub(height))
}

pub fn split_left(area: Rect, width: u16) -> (Rect, Rect) {
    let width = width.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

pub fn wrap(text: &str, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    let style = style.into();
    let options =
        textwrap::Options::new(width.max(1).into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// Text from anywhere, made safe and cut to a width.
pub fn fit(text: &str, width: u16) -> String {
    // Marks take no room, so a limit on characters is what stops a text of millions of them.
    let text = printable(&text.chars().take(4 * usize::from(width) + 1).collect::<String>());
    if text.width() <= width.into() {
        return text;
    }
    let mut room = usize::from(width).saturating_sub(1);
    let fits =
        |letter: &char| room.checked_sub(letter.width().unwrap_or(0)).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

/// A column of a table: [`fit`], then filled with spaces.
pub fn column(text: &str, width: u16, colour: Color) -> Span<'static> {
    let text = fit(text, width.saturating_sub(1));
    let spaces = " ".repeat(usize::from(width).saturating_sub(text.width()));
    Span::styled(text + &spaces, colour)
}

pub fn stars(count: u8, theme: &Theme) -> Span<'static> {
    let text: String = (0..3).map(|star| if star < count { '★' } else { '☆' }).collect();
    Span::styled(text, if count > 0 { theme.gold } else { theme.dim })
}
