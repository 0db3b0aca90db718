//! The boxes beside a board.

use std::ops::Range;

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
    /// The runs of lines that it can do without.
    optional: Vec<Range<usize>>,
    is_dispensable: bool,
}

impl<'a> Panel<'a> {
    pub fn new(title: impl Into<String>, theme: &'a Theme) -> Self {
        Self { theme, title: title.into(), lines: Vec::new(), optional: Vec::new(), is_dispensable: false }
    }

    pub fn add_to_title(&mut self, more: &str) {
        self.title = format!("{} · {more}", self.title);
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

    /// Adds lines that are left out if the screen is too short.
    pub fn optionally(&mut self, add: impl FnOnce(&mut Self)) {
        let start = self.lines.len();
        add(self);
        self.optional.push(start..self.lines.len());
    }

    /// The same panel, to be left out whole if the screen is too short.
    pub fn dispensable(self) -> Self {
        Self { is_dispensable: true, ..self }
    }

    /// With nothing to say, it has no frame either.
    pub fn height(&self) -> u16 {
        if self.lines.is_empty() { 0 } else { self.lines.len() as u16 + 2 }
    }

    /// Returns false if it can be no shorter.
    fn shorten(&mut self) -> bool {
        if let Some(run) = self.optional.pop() {
            self.lines.drain(run);
        } else if self.is_dispensable && !self.lines.is_empty() {
            self.lines.clear();
        } else {
            return false;
        }
        true
    }
}

/// One under another. To make them fit they are shortened, from the last up, and only then cut off.
pub fn stack(painter: &mut Painter<'_>, area: Rect, mut panels: Vec<Panel<'_>>) {
    while panels.iter().map(Panel::height).sum::<u16>() > area.height {
        if !panels.iter_mut().rev().any(Panel::shorten) {
            break;
        }
    }
    let mut y = area.y;
    for panel in panels {
        let height = panel.height().min(area.bottom() - y);
        if height > 2 {
            let inside = painter.frame(Rect { y, height, ..area }, &panel.title);
            // A line may run on into the margin at its right.
            painter.lines(Rect { width: TEXT_WIDTH + 1, ..padded(inside) }, panel.lines);
            y += height;
        }
    }
}

/// A newcomer meets it first, so its panels say as little as they can.
pub fn is_first_level(solved: &SolvedLevel) -> bool {
    solved.place_on_main_path() == Some(0)
}

/// If the solver could not prove a par, the best that it found is shown in its place.
pub fn par_spans(solved: &SolvedLevel, theme: &Theme) -> Vec<Span<'static>> {
    if solved.is_pending {
        return labelled("Par", "…", theme.dim, theme);
    }
    let label = if solved.verdict.is_proven() { "Par" } else { "Best found in" };
    let par = solved.best().map_or("none".to_owned(), |best| best.moves.to_string());
    labelled(label, par, theme.good, theme)
}

pub fn labelled(label: &str, value: impl ToString, colour: Color, theme: &Theme) -> Vec<Span<'static>> {
    vec![Span::styled(format!("{label} "), theme.dim), Span::styled(value.to_string(), bold(colour))]
}
