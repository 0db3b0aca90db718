//! What every screen is drawn with.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Widget};

use super::canvas::Canvas;
use super::hotspots::Hotspots;
use super::key_bar::key_bar;
use super::text::fit;
use super::theme::{Theme, bold};
use crate::session::{Message, Tone};
use crate::tui::context::Context;
use crate::tui::input::keys::Keymap;
use crate::tui::input::{Binding, MouseTarget};

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub context: &'a Context,
    /// What the key bar shows.
    pub bindings: &'a [Binding],
    pub keymap_of_bar: &'a Keymap,
    /// The request for a second press, while it stands.
    pub prompt: Option<&'a str>,
    /// What the pointer rests on.
    pub hovered: MouseTarget,
    pub hotspots: Hotspots,
}

impl Painter<'_> {
    pub fn canvas(&mut self, area: Rect) -> Canvas<'_> {
        Canvas::new(self.buffer, area)
    }

    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area, self.buffer);
    }

    /// To the theme's own paper, where ratatui's `Clear` would leave the terminal's.
    pub fn clear(&mut self, area: Rect) {
        let mut blank = Cell::EMPTY;
        blank.set_fg(self.theme.ink).set_bg(self.theme.paper);
        for row in area.intersection(self.buffer.area).rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..][..row.width.into()].fill(blank.clone());
        }
    }

    /// Clears an area and draws a border round it. Returns what is inside.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        self.clear(area);
        self.hotspots.add(area, MouseTarget::Nothing);
        let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.wall);
        if !title.is_empty() {
            let title = format!(" {} ", fit(title, area.width.saturating_sub(6)));
            block = block.title(vec![Span::raw("─"), Span::styled(title, bold(self.theme.accent))]);
        }
        let inside = block.inner(area);
        self.render(area, block);
        inside
    }

    /// As many as fit.
    pub fn lines<'b>(&mut self, area: Rect, lines: impl Into<Text<'b>>) {
        self.render(area, lines.into());
    }

    /// One line that starts level with the key bar, cut to fit.
    pub fn caption(&mut self, area: Rect, text: &str, style: impl Into<Style>) {
        let area = padded(area);
        self.lines(area, Line::styled(fit(text, area.width), style));
    }

    /// A caption in the colour of its tone. A request for a second press takes its place.
    pub fn message(&mut self, area: Rect, message: &Message) {
        match self.prompt {
            Some(prompt) => self.caption(area, prompt, self.style_of(Tone::Advice)),
            None => self.caption(area, &message.text, self.style_of(message.tone)),
        }
    }

    pub fn style_of(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::from(self.theme.ink),
            Tone::Good => bold(self.theme.good),
            Tone::Bad => bold(self.theme.bad),
            Tone::Advice => bold(self.theme.gold),
        }
    }

    /// Draws the key bar on the last line of an area. Returns what is above it.
    pub fn footer(&mut self, area: Rect) -> Rect {
        let [above, foot] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let row = padded(foot);
        let mut x = row.x;
        for item in key_bar(self.bindings, self.keymap_of_bar, row.width, self.theme) {
            let place = Rect { x, width: item.text.width() as u16, ..row }.intersection(row);
            x = place.right();
            self.hotspots.add(place, item.action.map_or(MouseTarget::Nothing, MouseTarget::Action));
            self.render(place, item.text);
        }
        above
    }
}

/// In the middle of an area, and no larger than it.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    // ratatui would put an odd spare row or column at the top or left, and things look better high than low.
    let even_width = area.width - area.width.saturating_sub(width) % 2;
    let even_height = area.height - area.height.saturating_sub(height) % 2;
    Rect { width: even_width, height: even_height, ..area }.centered(Length(width), Length(height))
}

pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}
