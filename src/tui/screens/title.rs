//! The title: a logo, the menu, and a maze that the robot solves once.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Line;

use super::daily::DailyScreen;
use super::make_a_level::MakeALevel;
use super::menu::{Entry, Menu};
use super::{game_menu, more, play};
use crate::maze::route::{Finder, Trace};
use crate::maze::{Course, Dice, Grid, carve};
use crate::modes::dungeon::Dungeon;
use crate::modes::english::count;
use crate::modes::{Mode, Puzzle};
use crate::session::Source;
use crate::tui::boards;
use crate::tui::boards::games::view_of_search;
use crate::tui::context::{Context, FRAME};
use crate::tui::input::{Action, Binding, keys};
use crate::tui::screen::{Nature, Next, Screen};
use crate::tui::widgets::canvas::Point;
use crate::tui::widgets::theme::mix;
use crate::tui::widgets::{LEAST_SIZE, List, Painter, bold, centred};

/// Each row's letter is how far down the colours it is.
const LOGO: &str = "
    00.....00..00000..0000000.0000000.00.....00..00000..000000..000000.
    111...111.11...11.....11..11......11.....11.11...11.11...11.11...11
    2222.2222.22...22....22...22......22..2..22.22...22.22...22.22...22
    33.333.33.3333333...33....33333...33.333.33.3333333.333333..33...33
    44..4..44.44...44..44.....44......4444.4444.44...44.44..44..44...44
    55.....55.55...55.55......55......555...555.55...55.55...55.55...55
    66.....66.66...66.6666666.6666666.66.....66.66...66.66...66.666666.";
const LOGO_SIZE: Size = Size::new(67, 4);
/// A screen this tall, and wide enough, gets everything at twice the size.
const LARGE_HEIGHT: u16 = 44;
const TAGLINE: &str = "Three maze games. Every level is solved before you see it.";
const MENU_WIDTH: u16 = 32;
/// Chosen because the robot meets plenty of dead ends in the maze that it makes.
const MAZE_SEED: u64 = 7;
/// How long the robot takes over it, at normal speed.
const MAZE_TIME: Duration = Duration::from_secs(3);

pub struct Title(Menu);

impl Title {
    pub(crate) fn new() -> Self {
        Self(Menu::new("", entries))
    }
}

fn entries(context: &Context) -> Vec<Entry> {
    let profile = context.profile();
    let mut entries = vec![match Source::where_left_off(profile, context.today()) {
        Source::Saved(saved) => game_menu::continuing(&saved),
        source => Entry::new("Play", play::describe_source(&source, &profile.records), play::open(source)),
    }];
    entries.extend(
        Mode::ALL.map(|mode| Entry::new(mode.title(), mode.words().blurb(), Next::show(game_menu::of(mode)))),
    );
    let if_any = |number: usize, words: String| if number > 0 { words } else { String::new() };
    let streak = profile.records.streak(context.today());
    let drawings = profile.drawings.len();
    entries.extend([
        Entry::new(
            "Daily",
            "A level a day for each game, the same for everyone. Monday is the easiest.",
            Next::show(DailyScreen::new()),
        )
        .with_value(if_any(streak, count(streak, "day"))),
        Entry::new(
            "Make a level",
            "Draw a level of your own. It is solved as you draw.",
            Next::show(MakeALevel::default()),
        )
        .with_value(if_any(drawings, format!("{drawings} unsaved"))),
        Entry::new(
            "More",
            "Settings, replays and records, packs, codes, plain mazes and solvers.",
            Next::show(more::menu()),
        ),
        Entry::new("Quit", "A game in progress is kept.", Next::Quit).with_shortcut(keys::QUIT),
    ]);
    entries
}

impl Screen for Title {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let mut bindings = self.0.bindings(context);
        bindings.retain(|binding| !matches!(binding.actions, [Action::Back | Action::Quit]));
        bindings.push(keys::QUIT.in_bar(true));
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.0.act(action, context)
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let is_large = area.width >= 2 * LOGO_SIZE.width + 6 && area.height >= LARGE_HEIGHT;
        let (scale, height) = if is_large { (2, LARGE_HEIGHT) } else { (1, LEAST_SIZE.height) };
        let width = (LOGO_SIZE.width * scale + 2).max(LEAST_SIZE.width);
        let above_keys = painter.footer(centred(area, width, height));
        let rows = [Length(1), Length(LOGO_SIZE.height * scale), Length(2), Fill(1), Length(1), Length(1)];
        let [_, logo, tagline, body, _, detail] = above_keys.layout(&Layout::vertical(rows));
        let columns = Layout::horizontal([Length(MENU_WIDTH), Fill(1)]).spacing(2);
        let [menu, maze] = body.inner(Margin::new(2, 0)).layout(&columns);

        draw_logo(painter, centred(logo, LOGO_SIZE.width * scale, logo.height), scale.into());
        painter.lines(tagline, Line::styled(TAGLINE, painter.theme.dim).centered());
        draw_maze(painter, maze, scale.into());
        self.0.draw_entries(painter, menu, detail);
    }

    fn nature(&self) -> Nature {
        Nature::Menu
    }

    fn list(&mut self) -> Option<&mut List> {
        self.0.list()
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        self.0.tick(context)
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        (progress(context) < 1.0).then_some(FRAME)
    }
}

/// How far the robot is through the maze, from 0 to 1. It goes once, as the program starts.
fn progress(context: &Context) -> f64 {
    let settings = context.settings();
    let progress = context.clock.elapsed.div_duration_f64(MAZE_TIME) * settings.animation_speed.factor();
    if settings.reduced_motion { 1.0 } else { progress.min(1.0) }
}

fn draw_logo(painter: &mut Painter<'_>, area: Rect, scale: i32) {
    let theme = painter.theme;
    let corner = Point { x: area.x.into(), y: area.y.into() };
    let mut canvas = painter.canvas(area);
    if theme.display.ascii {
        let middle = corner.shifted(i32::from(area.width) / 2, i32::from(area.height) / 2);
        let rule = "#".repeat(31);
        for (down, text) in [(-2, &*rule), (-1, "#   M  A  Z  E  W  A  R  D    #"), (0, &rule)] {
            canvas.centre(middle.shifted(0, down), text, bold(theme.gold));
        }
        return;
    }
    let depth = |row: u32| if theme.display.no_colour { 0.0 } else { f64::from(row) / 6.0 };
    canvas.picture(corner.in_dots(), LOGO, scale, |row| {
        Some(mix(theme.gold, theme.bad, depth(row.to_digit(10)?)))
    });
}

fn draw_maze(painter: &mut Painter<'_>, area: Rect, scale: usize) {
    let is_colourless = painter.theme.is_colourless();
    let dots = boards::dots_in(area, is_colourless);
    // A plain dot is two characters wide already.
    let scale = if is_colourless { 1 } else { scale };
    let grid = Grid::new((dots.rows / scale - 1) / 2, (dots.cols / scale - 1) / 2);
    let course = Course::new(carve(grid, false, 0, &mut Dice::new(MAZE_SEED)), 0, vec![grid.area() - 1]);
    let trace = Trace::record(Finder::Robot, &course, |_| 0);
    let moment = (progress(painter.context) * (trace.moments().len() - 1) as f64) as usize;
    let puzzle = Puzzle::from(Dungeon::new(course));
    view_of_search(&puzzle.start(), &trace, moment).draw(painter, area, true);
}
