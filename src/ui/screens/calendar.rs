//! This month's days, with a star on each whose daily level was won.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::store::{Records, dailies};
use crate::ui::theme::{Theme, bold};

const WEEKDAYS: &str = "Mo  Tu  We  Th  Fr  Sa  Su";
const NO_DAY: &str = "    ";

pub(super) fn month(today: Date, records: &Records, theme: &Theme) -> Vec<Line<'static>> {
    let first = today.first_of_month();
    let mut days = vec![Span::raw(NO_DAY); first.weekday().to_monday_zero_offset() as usize];
    for day in first.series(1.day()).take(today.days_in_month() as usize) {
        let is_won = dailies(day).iter().any(|id| records.has_won_daily(id.mode, id.difficulty, day));
        let style = match day {
            _ if day == today => theme.chip(theme.accent),
            _ if is_won => bold(theme.gold),
            _ if day < today => Style::from(theme.ink),
            _ => Style::from(theme.dim),
        };
        days.push(Span::styled(format!("{:>2}{} ", day.day(), if is_won { '★' } else { ' ' }), style));
    }
    let name = today.strftime("%B %Y").to_string();
    let mut lines = vec![Line::styled(name, bold(theme.accent)), Line::styled(WEEKDAYS, theme.dim)];
    lines.extend(days.chunks(7).map(|week| Line::from(week.to_vec())));
    lines
}
