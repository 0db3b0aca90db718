//! The row of a panel that compares the moves so far with par.

use ratatui::style::Color;
use ratatui::text::Span;

use crate::session::SolvedLevel;
use crate::ui::panel::Panel;
use crate::ui::theme::{Theme, bold};

/// If the solver could not prove a par, the best that it found is shown in its place.
pub(super) fn add_moves_and_par(
    panel: &mut Panel<'_>,
    label: &str,
    moves: u32,
    solved: &SolvedLevel,
    theme: &Theme,
) {
    let par = match solved.best() {
        Some(best) => best.moves.to_string(),
        None => "none".to_owned(),
    };
    if solved.verdict.is_proven() {
        let left = labelled(label, moves.to_string(), theme.ink, theme);
        let right = labelled("Par", par, theme.good, theme);
        panel.spread(left, right);
    } else {
        panel.fact(label, moves, theme.ink);
        panel.fact("Best found in", par, theme.good);
    }
}

fn labelled(label: &str, value: String, colour: Color, theme: &Theme) -> Vec<Span<'static>> {
    vec![Span::styled(format!("{label} "), theme.dim), Span::styled(value, bold(colour))]
}
