//! The last few weeks of daily levels, with a star for each game won.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::modes::Mode;
use crate::store::{DAILY_DIFFICULTIES, day_of};
use crate::ui::painter::{Painter, centred};

const WEEKS: i64 = 4;
const WEEKDAYS: &str = " Mon  Tue  Wed  Thu  Fri  Sat  Sun ";

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let records = &painter.app.profile().records;
    let today = day_of(painter.app.clock().now);
    let since_monday = i64::from(today.weekday().to_monday_zero_offset());
    let first = today.saturating_sub((since_monday + 7 * (WEEKS - 1)).days());
    let days: Vec<Date> = first.series(1.day()).take_while(|&day| day <= today).collect();

    let number = |&day: &Date| {
        let style = if day == today { theme.chip(theme.accent) } else { theme.ink.into() };
        Span::styled(format!(" {:>2}  ", day.day()), style)
    };
    let wins = |&day: &Date| {
        let has_won = |&mode: &Mode| {
            DAILY_DIFFICULTIES.into_iter().any(|level| records.has_won_daily(mode, level, day))
        };
        let stars = "★".repeat(Mode::ALL.into_iter().filter(has_won).count());
        Span::styled(format!("{stars:^5}"), theme.gold)
    };
    let mut lines = vec![Line::styled(WEEKDAYS, theme.dim)];
    for week in days.chunks(7) {
        lines.extend([Line::default(), week.iter().map(number).collect(), week.iter().map(wins).collect()]);
    }
    painter.lines(centred(area, WEEKDAYS.len() as u16, lines.len() as u16), lines);
}
