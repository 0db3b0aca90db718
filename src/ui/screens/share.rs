//! A code on a bare screen. Nothing stands beside it, so a selection takes the code alone.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::app::screens::share::{OTHER_ROWS, ShareScreen};
use crate::formats::printable;
use crate::maze::Grid;
use crate::session::Tone;
use crate::ui::painter::{Painter, padded};
use crate::ui::text::{fit, wrap};
use crate::ui::theme::bold;

const ADVICE: &str = "Your terminal was asked to copy this. If it does not paste, select it here.";

pub fn draw(painter: &mut Painter<'_>, area: Rect, share: &ShareScreen) {
    let theme = painter.theme;
    let (rows, page, pages) = share.page_in(Grid::new(area.height.into(), area.width.into()));
    let part = if pages > 1 { format!(" · part {page} of {pages}") } else { String::new() };
    let heading = Line::styled(format!("Share this {}{part}", share.text().name), bold(theme.accent));
    let above_keys = painter.footer(area);
    let heights = [Length(OTHER_ROWS as u16 - 3), Fill(1), Length(1), Length(1)];
    let [head, body, _, foot] = above_keys.layout(&Layout::vertical(heights));
    painter.lines(padded(head), vec![heading, Line::styled(ADVICE, theme.dim)]);
    painter.lines(body, Vec::from_iter(rows.iter().map(|row| Line::from(printable(row)))));
    if let Some(message) = &share.message {
        let colour = if message.tone == Tone::Bad { theme.bad } else { theme.good };
        let lines = wrap(&fit(&message.text, 2 * padded(foot).width), padded(foot).width, bold(colour));
        let height = lines.len().min(2) as u16;
        painter.lines(padded(Rect { y: foot.bottom() - height, height, ..foot }), lines);
    }
}
