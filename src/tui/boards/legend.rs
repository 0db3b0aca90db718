//! The panel that names what a board draws.

use ratatui::text::{Line, Span};

use super::thing::Thing;
use crate::tui::widgets::panel::TEXT_WIDTH;
use crate::tui::widgets::{Panel, Theme};

/// The last entry of a line may use the margin.
const WIDTH: usize = TEXT_WIDTH as usize + 1;

/// How something looks, and what it is called.
pub struct LegendEntry {
    pub look: Vec<Line<'static>>,
    name: &'static str,
}

impl LegendEntry {
    pub fn new(look: impl Into<Line<'static>>, name: &'static str) -> Self {
        Self { look: vec![look.into()], name }
    }

    pub fn of(thing: &Thing, has_sprites: bool, theme: &Theme) -> Self {
        let look = if has_sprites { thing.in_miniature(theme) } else { vec![thing.as_text(theme).into()] };
        Self { look, name: thing.name }
    }

    /// Its name goes beside a glyph, so that two such make a line, and below a picture.
    fn lines(&self, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines = self.look.clone();
        match &mut lines[..] {
            [line] => {
                let gap = " ".repeat(3_usize.saturating_sub(line.width()).max(1));
                let room = (WIDTH / 2).saturating_sub(line.width() + gap.len());
                line.push_span(Span::styled(format!("{gap}{:room$}", self.name), theme.dim));
            }
            _ => lines.push(Span::styled(self.name, theme.dim).into()),
        }
        lines
    }
}

/// Entries stand side by side in bands. A short screen leaves out the later bands.
pub fn panel<'a>(entries: &[LegendEntry], theme: &'a Theme) -> Panel<'a> {
    let mut bands: Vec<Vec<Line<'static>>> = Vec::new();
    for lines in entries.iter().map(|entry| entry.lines(theme)) {
        match bands.iter_mut().find(|band| width(band) + 1 + width(&lines) <= WIDTH) {
            Some(band) => {
                let column = width(band) + 1;
                add_column(band, column, lines);
            }
            None => bands.push(lines),
        }
    }
    let mut panel = Panel::new("Legend", theme);
    for (place, band) in bands.into_iter().enumerate() {
        let add = |panel: &mut Panel<'_>| band.into_iter().for_each(|line| panel.line(line));
        if place == 0 { add(&mut panel) } else { panel.optionally(add) }
    }
    panel
}

/// Puts some lines to the right of as many others, from a column on.
pub fn add_column(band: &mut [Line<'static>], column: usize, lines: Vec<Line<'static>>) {
    for (line, more) in band.iter_mut().zip(lines) {
        line.push_span(" ".repeat(column.saturating_sub(line.width())));
        line.spans.extend(more.spans);
    }
}

fn width(lines: &[Line<'_>]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}
