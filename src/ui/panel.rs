//! The boxes beside a board.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::painter::{Painter, padded};
use super::text::wrap;
use super::theme::{Theme, bold};

/// The width of a panel's text, and of the panel.
pub const TEXT_WIDTH: u16 = 22;
pub const WIDTH: u16 = TEXT_WIDTH + 4;

pub struct Panel<'a> {
    theme: &'a Theme,
    title: String,
    lines: Vec<Line<'static>>,
    /// Whether its first lines are of use without its last.
    can_be_cut: bool,
}

impl<'a> Panel<'a> {
    pub fn new(title: impl Into<String>, theme: &'a Theme) -> Self {
        Self { theme, title: title.into(), lines: Vec::new(), can_be_cut: false }
    }

    pub fn line(&mut self, line: impl Into<Line<'static>>) {
        self.lines.push(line.into());
    }

    pub fn text(&mut self, text: &str, style: impl Into<Style>) {
        self.lines.extend(wrap(text, TEXT_WIDTH, style));
    }

    /// Some spans at the left edge and some at the right, on two lines if one would cut them.
    pub fn spread(&mut self, mut left: Vec<Span<'static>>, right: Vec<Span<'static>>) {
        let used: usize = left.iter().chain(&right).map(Span::width).sum();
        if used >= TEXT_WIDTH.into() {
            self.line(left);
            return self.line(Line::from(right).right_aligned());
        }
        left.push(Span::raw(" ".repeat(usize::from(TEXT_WIDTH) - used)));
        left.extend(right);
        self.line(left);
    }

    pub fn fact(&mut self, label: &str, value: impl ToString, colour: Color) {
        let label = Span::styled(label.to_owned(), self.theme.dim);
        self.spread(vec![label], vec![Span::styled(value.to_string(), bold(colour))]);
    }

    /// A number, with a bar for its share of `full`.
    pub fn gauge(&mut self, label: &str, value: u32, full: u32, colour: Color) {
        let label = format!("{label:6} ");
        let number = format!(" {value:>4}");
        let width = u64::from(TEXT_WIDTH).saturating_sub((label.len() + number.len()) as u64);
        let lit = (u64::from(value) * width).div_ceil(full.max(1).into()).min(width) as usize;
        self.line(vec![
            Span::styled(label, self.theme.dim),
            Span::styled("━".repeat(lit), bold(colour)),
            Span::styled("─".repeat(width as usize - lit), self.theme.wall),
            Span::styled(number, bold(colour)),
        ]);
    }

    /// What is left of a torch or a time limit. It turns to a warning near the end.
    pub fn countdown(&mut self, label: &str, left: u32, limit: u32) {
        self.gauge(label, left, limit, if left <= limit / 5 { self.theme.bad } else { self.theme.accent });
    }

    /// Pieces and their names, two to a line where they fit.
    pub fn legend(theme: &'a Theme, pieces: Vec<(Span<'static>, &str)>) -> Self {
        let mut panel = Self { can_be_cut: true, ..Self::new("Legend", theme) };
        let half = usize::from(TEXT_WIDTH) / 2;
        for (piece, name) in pieces {
            let width = half.saturating_sub(piece.width() + 1);
            let entry = Line::from(vec![piece, Span::styled(format!(" {name:width$}"), theme.dim)]);
            match panel.lines.last_mut() {
                Some(line) if line.width() + entry.width() <= TEXT_WIDTH.into() => {
                    line.spans.extend(entry.spans)
                }
                _ => panel.line(entry),
            }
        }
        panel
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16 + 2
    }
}

/// One under another, leaving out any that would not fit. The last reaches the bottom.
pub fn stack(painter: &mut Painter<'_>, area: Rect, panels: Vec<Panel<'_>>) {
    let mut room = area.height;
    let mut shown = Vec::new();
    for mut panel in panels {
        if panel.can_be_cut && room > 2 {
            panel.lines.truncate(usize::from(room - 2));
        }
        if panel.height() <= room {
            room -= panel.height();
            shown.push(panel);
        }
    }
    let Some((_, above_last)) = shown.split_last() else { return };
    let heights = above_last.iter().map(|panel| Length(panel.height())).chain([Fill(1)]);
    let places = Layout::vertical(heights).split(area);
    for (panel, &place) in shown.into_iter().zip(places.iter()) {
        let inside = painter.frame(place, &panel.title);
        painter.lines(padded(inside), panel.lines);
    }
}
