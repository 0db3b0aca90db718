//! A form: its fields, what the present one accepts, and why an answer was refused.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use crate::app::form::{Field, Form, FormKind};
use crate::ui::display::LEAST_SIZE;
use crate::ui::painter::{Painter, centred, column, padded, wrap};
use crate::ui::theme::{Theme, bold};

const TEXT_WIDTH: u16 = LEAST_SIZE.width - 6;
/// The rows kept for guidance and errors, so that the form does not jump when one appears.
const NOTE_ROWS: usize = 5;

pub fn draw(painter: &mut Painter<'_>, area: Rect, form: &Form) {
    let theme = painter.theme;
    let title = match form.kind {
        FormKind::Robot => "Watch the robot · Size of its three mazes".to_owned(),
        FormKind::Custom(mode) => format!("{} · Custom", mode.title()),
        FormKind::Path { .. } => "Open a maze".to_owned(),
        FormKind::Code => "Enter a code".to_owned(),
    };
    let label_width = form.fields.iter().map(|field| field.label.len() as u16 + 2).max().unwrap_or(0);
    let mut lines = vec![Line::default()];
    lines.extend(
        form.fields
            .iter()
            .enumerate()
            .map(|(index, field)| row(field, label_width, index == form.cursor, theme)),
    );
    lines.push(Line::default());
    let least = lines.len() + NOTE_ROWS;
    lines.extend(wrap(&form.guidance(), TEXT_WIDTH, theme.dim));
    if let Some(error) = &form.error {
        lines.push(Line::default());
        lines.extend(wrap(error, TEXT_WIDTH, bold(theme.bad)));
    }
    let above = painter.footer(centred(area, LEAST_SIZE.width, lines.len().max(least) as u16 + 3));
    let inside = painter.frame(above, &title);
    painter.lines(padded(padded(inside)), &lines);
}

fn row(field: &Field, label_width: u16, has_cursor: bool, theme: &Theme) -> Line<'static> {
    let label = column(field.label, label_width, if has_cursor { theme.accent } else { theme.dim });
    let mut spans = vec![Span::styled(if has_cursor { "▸ " } else { "  " }, theme.accent), label];
    // The end of a long text is where the typing is.
    let mut room = usize::from(TEXT_WIDTH - label_width - 3);
    let fits = |letter: &char| {
        room.checked_sub(letter.width().unwrap_or(1).max(1)).map(|left| room = left).is_some()
    };
    let tail: Vec<char> = field.text.chars().rev().take_while(fits).collect();
    spans.push(Span::styled(tail.into_iter().rev().collect::<String>(), bold(theme.ink)));
    let suggestion = if field.text.is_empty() { field.suggestion } else { "" };
    spans.push(Span::styled(suggestion, theme.dim));
    spans.extend(has_cursor.then(|| Span::styled(" ", theme.chip(theme.accent))));
    Line::from(spans)
}
