//! A form: its fields, what the present one accepts, and why an answer was refused.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::FormKind;
use crate::app::form::{Field, Form};
use crate::ui::display::LEAST_SIZE;
use crate::ui::painter::{Painter, centred, padded};
use crate::ui::text::{column, tail, wrap};
use crate::ui::theme::{Theme, bold};

const TEXT_WIDTH: u16 = LEAST_SIZE.width - 6;
/// The rows kept for guidance and errors, so that the form does not jump when one appears.
const NOTE_ROWS: usize = 5;

pub fn draw(painter: &mut Painter<'_>, area: Rect, form: &Form) {
    let theme = painter.theme;
    let title = match form.kind {
        FormKind::RobotMazes => "Watch the robot · Size of its three mazes".to_owned(),
        FormKind::Custom(mode) => format!("{} · Custom", mode.title()),
        FormKind::Path { .. } => "Open a maze".to_owned(),
        FormKind::Code => "Enter a code".to_owned(),
    };
    let label_width = form.fields.iter().map(|field| field.label.len() as u16 + 2).max().unwrap_or(0);
    let mut lines = vec![Line::default()];
    for (index, field) in form.fields.iter().enumerate() {
        lines.push(field_line(field, label_width, index == form.cursor, theme));
    }
    lines.push(Line::default());
    let least_rows = lines.len() + NOTE_ROWS;
    lines.extend(wrap(&form.guidance(), TEXT_WIDTH, theme.dim));
    if let Some(error) = &form.error {
        lines.push(Line::default());
        lines.extend(wrap(error, TEXT_WIDTH, bold(theme.bad)));
    }
    let above_keys = painter.footer(centred(area, LEAST_SIZE.width, lines.len().max(least_rows) as u16 + 3));
    let inside = painter.frame(above_keys, &title);
    painter.lines(padded(padded(inside)), lines);
}

fn field_line(field: &Field, label_width: u16, has_cursor: bool, theme: &Theme) -> Line<'static> {
    let mut line = Line::from(Span::styled(if has_cursor { "▸ " } else { "  " }, theme.accent));
    line.push_span(column(field.label, label_width, if has_cursor { theme.accent } else { theme.dim }));
    if field.text.is_empty() {
        line.push_span(Span::styled(field.suggestion, theme.dim));
    } else {
        // The end of a long text is where the typing is.
        line.push_span(Span::styled(tail(&field.text, TEXT_WIDTH - label_width - 3), bold(theme.ink)));
    }
    if has_cursor {
        line.push_span(Span::styled(" ", theme.chip(theme.accent)));
    }
    line
}
