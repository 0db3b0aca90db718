//! A form: its fields, what the present one accepts, and why an answer was refused.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::screens::form::{Field, Form};
use crate::app::{FormKind, MouseTarget};
use crate::ui::display::LEAST_SIZE;
use crate::ui::painter::{Painter, centred, padded};
use crate::ui::text::{column, tail, wrap};
use crate::ui::theme::{Theme, bold};

const TEXT_WIDTH: u16 = LEAST_SIZE.width - 6;
/// The rows kept for guidance and errors, so that the form does not jump when one appears.
const NOTE_ROWS: usize = 5;

/// From the left edge, besides the label, to the buttons of a number.
const NUMBER_WIDTH: u16 = 16;

pub fn draw(painter: &mut Painter<'_>, area: Rect, form: &Form) {
    let theme = painter.theme;
    let title = match form.kind {
        FormKind::RobotMazes => "Watch the robot · Size of its three mazes".to_owned(),
        FormKind::Custom(kind) => format!("{} · Custom", kind.title()),
        FormKind::Path { .. } => "Open a maze".to_owned(),
        FormKind::WriteCode => "Write it to a file".to_owned(),
        FormKind::NewPack => "New pack".to_owned(),
        FormKind::Rename => "Rename".to_owned(),
        FormKind::PastedPack => "Keep this pack".to_owned(),
        FormKind::Code => "Enter a code".to_owned(),
        FormKind::Details(_) => "Editor · Name and size".to_owned(),
        FormKind::SaveAs(_) => "Editor · Save as".to_owned(),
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
    for (index, row) in inside.rows().skip(1).take(form.fields.len()).enumerate() {
        painter.hotspots.add(row, MouseTarget::Row(index));
        if form.fields[index].is_number {
            draw_steppers(painter, row, label_width, index);
        }
    }
}

fn draw_steppers(painter: &mut Painter<'_>, row: Rect, label_width: u16, field: usize) {
    let places = (row.x + label_width + NUMBER_WIDTH..).step_by(6);
    for (x, (label, step)) in places.zip([("[ - ]", -1), ("[ + ]", 1), ("[-10]", -10), ("[+10]", 10)]) {
        let button = Rect { x, width: label.len() as u16, ..row };
        painter.render(button, Span::styled(label, painter.theme.dim));
        painter.hotspots.add(button, MouseTarget::Stepper(field, step));
    }
}

fn field_line(field: &Field, label_width: u16, has_cursor: bool, theme: &Theme) -> Line<'static> {
    let mut line = Line::from(Span::styled(if has_cursor { "▸ " } else { "  " }, theme.accent));
    line.push_span(column(field.label, label_width, if has_cursor { theme.accent } else { theme.dim }));
    let (before, after) = field.split_at_cursor();
    let is_empty = before.is_empty() && after.is_empty();
    let (after, style) =
        if is_empty { (field.suggestion.as_str(), theme.dim.into()) } else { (after, bold(theme.ink)) };
    // A long text is cut at its start, to keep the cursor in view.
    line.push_span(Span::styled(tail(before, TEXT_WIDTH - label_width - 3), style));
    let mut rest = after.chars().take(TEXT_WIDTH.into());
    if has_cursor {
        line.push_span(Span::styled(rest.next().unwrap_or(' ').to_string(), theme.chip(theme.accent)));
    }
    line.push_span(Span::styled(String::from_iter(rest), style));
    line
}
