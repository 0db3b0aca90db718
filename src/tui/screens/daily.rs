//! The daily levels, with a calendar that has a star on each day that had one solved.

use jiff::civil::Date;
use jiff::{Span, ToSpan};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::menu::{Entry, Menu};
use super::play;
use super::preview::{self, Previews};
use super::share::{ShareScreen, Shareable};
use crate::game::{Cancel, Cores};
use crate::maze::Direction::{East, West};
use crate::modes::english::count;
use crate::modes::{Level, Mode};
use crate::session::Source;
use crate::session::daily::line_to_share;
use crate::store::Daily;
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Nature, Next, Screen};
use crate::tui::widgets::{Painter, bold, padded};

/// A gap, two headings and the most weeks that a month can touch, so that nothing moves as the months turn.
const CALENDAR_HEIGHT: u16 = 9;
const WEEKDAYS: &str = " Mo  Tu  We  Th  Fr  Sa  Su";
const DAY_WIDTH: u16 = 4;

pub struct DailyScreen {
    /// That of the day in the calendar.
    menu: Menu,
    /// The day that the calendar is on. With none it is on today, even past midnight.
    past_day: Option<Date>,
    previews: Previews<Daily, Option<Level>>,
}

impl DailyScreen {
    pub fn new() -> Self {
        let previews = Previews::new(|daily: &Daily| daily.level(Cores::One, &Cancel::default()));
        Self { menu: Menu::new("", |_| Vec::new()), past_day: None, previews }
    }

    /// The one at the cursor.
    fn daily(&self, context: &Context) -> Daily {
        Daily { mode: Mode::ALL[self.menu.list.cursor()], day: self.past_day.unwrap_or(context.today()) }
    }

    /// Of the one at the cursor, once it has been won.
    fn result(&self, context: &Context) -> Option<Shareable> {
        let daily = self.daily(context);
        let line = line_to_share(daily, context.records().daily_result(daily)?);
        Some(Shareable::new("result", line, &daily.title()))
    }

    fn menu_for(&self, shown: Daily) -> Menu {
        let made = self.previews.of(&shown).cloned().flatten();
        let entries = move |context: &Context| {
            let dailies = Mode::ALL.map(|mode| Daily { mode, ..shown });
            dailies.map(|daily| entry(daily, made.clone().filter(|_| daily == shown), context)).into()
        };
        let streak = |painter: &Painter<'_>| {
            let streak = count(painter.context.records().streak(painter.context.today()), "day");
            format!("Your streak: {streak}.\nNew levels at midnight UTC.")
        };
        let mut menu =
            Menu::new(format!("Daily · {}", shown.day), entries).with_note(streak).bookmarked("daily");
        menu.list = self.menu.list;
        menu
    }

    /// It goes no further than today.
    fn turn_to(&mut self, day: Date, context: &Context) -> Next {
        self.past_day = Some(day).filter(|&day| day < context.today());
        Next::Stay
    }

    fn turn_by(&mut self, span: Span, context: &Context) -> Next {
        self.turn_to(self.daily(context).day.saturating_add(span), context)
    }
}

/// A level that was made for its preview need not be made again.
fn entry(daily: Daily, made: Option<Level>, context: &Context) -> Entry {
    let (weekday, rung) = (daily.day.strftime("%A"), daily.rung());
    let detail = if daily.day == context.today() {
        format!("Today's level is of rung {rung}. Solve any of the three to keep your streak.")
    } else {
        format!("That {weekday}'s level is of rung {rung}. Only today's levels keep your streak.")
    };
    let source = Source::Daily(daily);
    let next = match made {
        Some(level) => play::open_made(level, source),
        None => play::open(source),
    };
    let status = match context.records().daily_result(daily) {
        Some(result) if result.solved && result.assisted => "solved with help",
        _ if context.records().has_solved_daily(daily) => "solved",
        Some(_) => "short of best",
        None => "to play",
    };
    Entry::new(daily.mode.title(), detail, next).with_value(status)
}

impl Screen for DailyScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let mut bindings = self.menu.bindings(context);
        bindings.splice(1..1, [keys::LEFT_RIGHT.to("day"), keys::LEAP.to("month").in_bar(false)]);
        bindings.splice(3..3, self.result(context).map(|_| keys::COPY));
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Go(West) => self.turn_by((-1).day(), context),
            Action::Go(East) => self.turn_by(1.day(), context),
            Action::LeapBack => self.turn_by((-1).month(), context),
            Action::LeapForward => self.turn_by(1.month(), context),
            Action::Copy => {
                self.result(context).map_or(Next::Stay, |it| Next::show(ShareScreen::new(vec![it])))
            }
            _ => self.menu.act(action, context),
        }
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let daily = self.daily(painter.context);
        let [calendar, picture] = self.menu.draw_framed(painter, area, CALENDAR_HEIGHT);
        draw_calendar(painter, padded(calendar), daily.day);
        if let Some(Some(level)) = self.previews.of(&daily) {
            preview::draw_level(painter, picture, &level.puzzle);
        }
    }

    fn nature(&self) -> Nature {
        Nature::Menu
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        match (gesture, target) {
            (Gesture::Click, MouseTarget::Day(day)) => Some(self.turn_to(day, context)),
            _ => self.menu.point(gesture, target, context),
        }
    }

    fn begin(&mut self, context: &mut Context) {
        self.menu = self.menu_for(self.daily(context));
        self.menu.begin(context);
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        let daily = self.daily(context);
        self.previews.want(&daily, context);
        self.menu = self.menu_for(daily);
        Next::Stay
    }
}

fn draw_calendar(painter: &mut Painter<'_>, area: Rect, chosen: Date) {
    let theme = painter.theme;
    let name = chosen.strftime(" %B %Y").to_string();
    painter.lines(
        area,
        vec![Line::default(), Line::styled(name, bold(theme.accent)), Line::styled(WEEKDAYS, theme.dim)],
    );
    let first = chosen.first_of_month();
    let first_place = first.weekday().to_monday_zero_offset() as u16;
    for (place, day) in (first_place..).zip(first.series(1.day()).take(chosen.days_in_month() as usize)) {
        let spot = Rect::new(area.x + place % 7 * DAY_WIDTH, area.y + 3 + place / 7, DAY_WIDTH, 1);
        draw_day(painter, spot.intersection(area), day, day == chosen);
    }
}

fn draw_day(painter: &mut Painter<'_>, area: Rect, day: Date, is_chosen: bool) {
    let theme = painter.theme;
    let records = painter.context.records();
    let is_solved = Mode::ALL.into_iter().any(|mode| records.has_solved_daily(Daily { mode, day }));
    let has_come = day <= painter.context.today();
    let style = match day {
        _ if is_chosen => theme.chip(theme.accent),
        _ if is_solved => bold(theme.gold),
        _ if has_come => Style::from(theme.ink),
        _ => Style::from(theme.dim),
    };
    painter
        .lines(area, Line::styled(format!("{:>3}{}", day.day(), if is_solved { '★' } else { ' ' }), style));
    if has_come {
        painter.hotspots.add(area, MouseTarget::Day(day));
    }
}
