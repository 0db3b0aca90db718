//! The boxes beside a board.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::painter::{Painter, padded};
use super::text::wrap;
use super::theme::{Theme, bold};
use crate::session::SolvedLevel;

/// The width of a panel's text, and of the panel.
pub const TEXT_WIDTH: u16 = 22;
pub const WIDTH: u16 = TEXT_WIDTH + 4;

pub struct Panel<'a> {
    theme: &'a Theme,
    title: String,
    lines: Vec<Line<'static>>,
    /// How many lines it may be cut to.
    cuts: Vec<usize>,
}

impl<'a> Panel<'a> {
    pub fn new(title: impl Into<String>, theme: &'a Theme) -> Self {
        Self { theme, title: title.into(), lines: Vec::new(), cuts: Vec::new() }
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

    /// Lines that are left out, with all that follow them, if the screen is too short.
    pub fn optional_lines(&mut self, lines: Vec<Line<'static>>) {
        self.cuts.push(self.lines.len());
        self.lines.extend(lines);
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16 + 2
    }
}

/// One under another, each as tall as its lines, leaving out any that would not fit.
pub fn stack(painter: &mut Painter<'_>, area: Rect, panels: Vec<Panel<'_>>) {
    let mut y = area.y;
    for mut panel in panels {
        let room = area.bottom() - y;
        while panel.height() > room
            && let Some(cut) = panel.cuts.pop()
        {
            panel.lines.truncate(cut);
        }
        if panel.height() <= room && !panel.lines.is_empty() {
            let inside = painter.frame(Rect { y, height: panel.height(), ..area }, &panel.title);
            y += panel.height();
            painter.lines(padded(inside), panel.lines);
        }
    }
}

/// If the solver could not prove a par, the best that it found is shown in its place.
pub(super) fn par_spans(solved: &SolvedLevel, theme: &Theme) -> Vec<Span<'static>> {
    let label = if solved.verdict.is_proven() { "Par" } else { "Best found in" };
    let par = solved.best().map_or("none".to_owned(), |best| best.moves.to_string());
    labelled(label, par, theme.good, theme)
}

/// None at all for a level that has no rung.
pub(super) fn rung_spans(solved: &SolvedLevel, theme: &Theme) -> Vec<Span<'static>> {
    solved.rung.map(|rung| labelled("Rung", rung, theme.good, theme)).unwrap_or_default()
}

pub(super) fn labelled(
    label: &str,
    value: impl ToString,
    colour: Color,
    theme: &Theme,
) -> Vec<Span<'static>> {
    vec![Span::styled(format!("{label} "), theme.dim), Span::styled(value.to_string(), bold(colour))]
}
