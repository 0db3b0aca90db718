//! The parts of a panel that compare the moves so far with par.

use ratatui::style::Color;
use ratatui::text::Span;

use crate::session::SolvedLevel;
use crate::ui::theme::{Theme, bold};

/// If the solver could not prove a par, the best that it found is shown in its place.
pub(super) fn par_spans(solved: &SolvedLevel, theme: &Theme) -> Vec<Span<'static>> {
    let label = if solved.verdict.is_proven() { "Par" } else { "Best found in" };
    let par = solved.best().map_or("none".to_owned(), |best| best.moves.to_string());
    labelled(label, par, theme.good, theme)
}

pub(super) fn labelled(
    label: &str,
    value: impl ToString,
    colour: Color,
    theme: &Theme,
) -> Vec<Span<'static>> {
    vec![Span::styled(format!("{label} "), theme.dim), Span::styled(value.to_string(), bold(colour))]
}
