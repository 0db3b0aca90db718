//! The title: a logo, the three games being played, and the menu.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::daily::DailyScreen;
use super::menu::{Entry, Menu};
use super::showreel::Showreel;
use super::{descent, game_menu, more, play};
use crate::modes::Mode;
use crate::modes::english::count;
use crate::session::Source;
use crate::session::descent::words::PITCH;
use crate::tui::boards::Thing;
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, keys};
use crate::tui::screen::{Nature, Next, Screen};
use crate::tui::widgets::canvas::{Extent, Region};
use crate::tui::widgets::{LEAST_SIZE, List, Painter, bold, centred, wrap};

const LOGO_HEIGHT: u16 = 4;
/// A screen of this size gets the logo at twice the size, and a larger one gets no more.
const LARGE: Size = Size::new(140, 42);
const TAGLINE: &str = "Every maze here can be won, and the game knows the perfect way. Can you find it?";
const MENU: Size = Size::new(32, 8);

pub struct Title {
    menu: Menu,
    showreel: Showreel,
}

impl Title {
    pub(crate) fn new() -> Self {
        Self { menu: Menu::new("", entries), showreel: Showreel::new() }
    }
}

fn entries(context: &Context) -> Vec<Entry> {
    let profile = context.profile();
    let mut entries = vec![match Source::where_left_off(profile, context.today()) {
        Source::Saved(saved) => game_menu::continuing(&saved),
        source => Entry::new("Play", play::describe_source(&source, &profile.records), play::open(source)),
    }];
    let unfinished = profile.descent.as_ref().filter(|latest| !latest.is_over());
    let floor = unfinished.map(|descent| format!("floor {}", descent.floor())).unwrap_or_default();
    entries.push(Entry::new("The Descent", PITCH, descent::open_menu()).with_value(floor));
    entries.extend(
        Mode::ALL.map(|mode| Entry::new(mode.title(), mode.words().blurb(), Next::show(game_menu::of(mode)))),
    );
    let streak = profile.records.streak(context.today());
    entries.extend([
        Entry::new(
            "Daily",
            "A level a day for each game, the same for everyone. Monday is the easiest.",
            Next::show(DailyScreen::new()),
        )
        .with_value(if streak > 0 { count(streak, "day") } else { String::new() }),
        Entry::new(
            "More",
            "Make a level, packs, records, codes, plain mazes, solvers and settings.",
            Next::show(more::menu()),
        )
        .with_value(more::unsaved_drawings(context)),
        Entry::new("Quit", "A game in progress is kept.", Next::Quit).with_shortcut(keys::QUIT),
    ]);
    entries
}

impl Screen for Title {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let mut bindings = self.menu.bindings(context);
        bindings.retain(|binding| !matches!(binding.actions, [Action::Back | Action::Quit]));
        bindings.push(keys::QUIT.in_bar(true));
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.showreel.play_on(context);
        self.menu.act(action, context)
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let scale = if area.width >= LARGE.width && area.height >= LARGE.height { 2 } else { 1 };
        let has_a_margin = area.width >= LEAST_SIZE.width + 4;
        let width = if has_a_margin { (area.width - 4).min(LARGE.width + 10) } else { area.width };
        // A game's picture is as high as its width calls for, and spare rows part it from the rest.
        let band_height = (width / 8 - 1).min(area.height - LOGO_HEIGHT * scale - MENU.height - 3);
        let rows = [LOGO_HEIGHT * scale, band_height + 1, MENU.height];
        let above_keys = painter.footer(centred(area, width, rows.iter().sum::<u16>() + 10));
        let [top, detail] = above_keys.layout(&Layout::vertical([Fill(1), Length(1)]));
        let [logo, band, body] = top.layout(&Layout::vertical(rows).flex(Flex::SpaceEvenly));

        draw_logo(painter, logo, scale);
        let places: [Rect; 3] =
            band.layout(&Layout::horizontal([Fill(1); 3]).spacing(1 + u16::from(has_a_margin)));
        for (mode, place) in Mode::ALL.into_iter().zip(places) {
            let [picture, caption] = place.layout(&Layout::vertical([Fill(1), Length(1)]));
            self.showreel.draw(mode, painter, picture);
            painter.lines(caption, standing(mode, painter));
        }
        let columns = Layout::horizontal([Length(MENU.width); 2]).flex(Flex::Center).spacing(6);
        let [menu, words] = body.layout(&columns);
        let lines = wrap(TAGLINE, words.width, painter.theme.dim);
        painter.lines(centred(words, words.width, lines.len() as u16), lines);
        self.menu.draw_entries(painter, menu, detail);
    }

    fn nature(&self) -> Nature {
        Nature::Menu
    }

    fn list(&mut self) -> Option<&mut List> {
        self.menu.list()
    }

    fn come_back(&mut self, context: &mut Context) {
        self.showreel.play_on(context);
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.menu.tick(context)
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        self.showreel.next_frame(context)
    }
}

/// The player's stars in a game's campaign, and their rung on its ladder.
fn standing(mode: Mode, painter: &Painter<'_>) -> Line<'static> {
    let Painter { theme, context, .. } = *painter;
    let records = context.records();
    let stars = records.campaign_stars(mode);
    let spans = vec![
        Span::styled(mode.title(), bold(theme.ink)),
        Span::styled(format!(" ★{stars}"), theme.gold),
        Span::styled(format!(" rung {}", records.ladder(mode).rung()), theme.dim),
    ];
    Line::from(spans).centered()
}

fn draw_logo(painter: &mut Painter<'_>, area: Rect, scale: u16) {
    if painter.theme.is_colourless() {
        let rule = "#".repeat(31);
        let lines = [&rule, "#   M  A  Z  E  W  A  R  D    #", &rule];
        let lines = lines.map(|line| Line::styled(line, bold(painter.theme.gold)).centered());
        painter.lines(area, lines.to_vec());
    } else {
        let room = Region::of_pixels(area);
        // Its last row of pixels stays clear.
        let room = Region { size: Extent::new(room.size.width, room.size.height - i32::from(scale)), ..room };
        Thing::new("logo", "").draw(painter, room, 12 * i32::from(scale));
    }
}
