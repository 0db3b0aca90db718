//! A month's days, with a star on each that had a daily level won.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::MouseTarget;
use crate::modes::Mode;
use crate::store::{Daily, day_of};
use crate::ui::painter::Painter;
use crate::ui::theme::bold;

/// Two headings and the most weeks that a month can touch, so that nothing moves as the months turn.
pub(super) const HEIGHT: u16 = 8;
const WEEKDAYS: &str = " Mo  Tu  We  Th  Fr  Sa  Su";
const DAY_WIDTH: u16 = 4;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, chosen: Date) {
    let theme = painter.theme;
    let name = chosen.strftime(" %B %Y").to_string();
    painter.lines(area, vec![Line::styled(name, bold(theme.accent)), Line::styled(WEEKDAYS, theme.dim)]);
    let first = chosen.first_of_month();
    let first_place = first.weekday().to_monday_zero_offset() as u16;
    for (place, day) in (first_place..).zip(first.series(1.day()).take(chosen.days_in_month() as usize)) {
        let spot = Rect::new(area.x + place % 7 * DAY_WIDTH, area.y + 2 + place / 7, DAY_WIDTH, 1);
        draw_day(painter, spot.intersection(area), day, day == chosen);
    }
}

fn draw_day(painter: &mut Painter<'_>, area: Rect, day: Date, is_chosen: bool) {
    let theme = painter.theme;
    let records = &painter.app.profile().records;
    let is_won = Mode::ALL.into_iter().any(|mode| records.has_won_daily(Daily { mode, day }));
    let has_come = day <= day_of(painter.app.clock().now);
    let style = match day {
        _ if is_chosen => theme.chip(theme.accent),
        _ if is_won => bold(theme.gold),
        _ if has_come => Style::from(theme.ink),
        _ => Style::from(theme.dim),
    };
    painter.lines(area, Line::styled(format!("{:>3}{}", day.day(), if is_won { '★' } else { ' ' }), style));
    if has_come {
        painter.hotspots.add(area, MouseTarget::Day(day));
    }
}
