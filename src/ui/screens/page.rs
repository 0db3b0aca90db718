//! Help, About and errors.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::screens::page::{HEIGHT, Page};
use crate::ui::canvas::Point;
use crate::ui::display::LEAST_SIZE;
use crate::ui::painter::{Painter, centred, padded};
use crate::ui::theme::{Theme, bold};

pub fn draw(painter: &mut Painter<'_>, area: Rect, page: &Page) {
    let theme = painter.theme;
    let styled = |line| if page.has_markup { marked_up(line, theme) } else { Line::from(line) };
    let shown: Vec<Line<'_>> =
        page.lines.iter().skip(page.top).take(HEIGHT).map(String::as_str).map(styled).collect();
    let above = painter.footer(centred(area, LEAST_SIZE.width, shown.len() as u16 + 3));
    let inside = painter.frame(above, &page.title);
    painter.lines(padded(padded(inside)), shown);
    if page.top + HEIGHT < page.lines.len() {
        let place = Point { x: i32::from(above.right()) - 11, y: i32::from(above.bottom()) - 1 };
        painter.canvas(above).write(place, " ↓ more ", bold(theme.accent));
    }
}

fn marked_up<'a>(line: &'a str, theme: &Theme) -> Line<'a> {
    if let Some(heading) = line.strip_prefix("# ") {
        return Line::styled(heading, bold(theme.accent));
    }
    let styles = [theme.ink.into(), bold(theme.gold)].into_iter().cycle();
    line.split('`').zip(styles).map(|(text, style)| Span::styled(text, style)).collect()
}
