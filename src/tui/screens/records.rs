//! Replays, records and past descents.

use std::path::PathBuf;

use jiff::Timestamp;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::descent;
use super::play::PlayScreen;
use super::viewer::Viewer;
use crate::maze::Direction;
use crate::modes::english::{capitalised, count};
use crate::modes::mountain::Tier;
use crate::modes::{AnyPlaythrough, Level, LevelId, Mode, Outcome};
use crate::session::descent::{best_hoard, words};
use crate::session::{Sitting, Source};
use crate::store::{
    Fingerprint, LevelRecord, ReplaySummary, SavedDescent, Totals, campaign, day_of, open_replay,
};
use crate::tui::context::Context;
use crate::tui::input::{Action, Binding, Gesture, MouseTarget, keys};
use crate::tui::screen::{Loaded, Loader, Nature, Next, Screen};
use crate::tui::task::Task;
use crate::tui::widgets::panel::labelled;
use crate::tui::widgets::{LEAST_SIZE, List, Painter, Theme, centred, column, cycled, padded, stars, tabs};

const TAB_NAMES: [&str; 3] = ["Replays", "Records", "Descents"];
const BOOKMARK: &str = "records";
const GONE: &str = "The replays of this level are gone, and its record does not hold the level itself.";

/// Those of the game, the level, the result and the stars. The date has the rest.
const WIDTHS: [u16; 4] = [9, 23, 26, 6];
const STANDINGS_HEIGHT: u16 = 7;
/// The frame, the tabs, the header and the keys.
const OTHER_ROWS: usize = 7;
const GREATEST_HEIGHT: usize = 40;

/// The latest first.
type Replays = Vec<(PathBuf, ReplaySummary)>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Replays,
    Records,
    Descents,
}

const TABS: [Tab; 3] = [Tab::Replays, Tab::Records, Tab::Descents];

#[derive(Default)]
pub struct RecordsScreen {
    /// `None` until it opens where it was left.
    tab: Option<Tab>,
    list: List,
    replays: Replays,
    /// The latest first.
    descents: Vec<SavedDescent>,
    reading: Option<Task<(Replays, Vec<SavedDescent>)>>,
}

impl RecordsScreen {
    pub fn of_descents() -> Self {
        Self { tab: Some(Tab::Descents), ..Self::default() }
    }

    fn tab(&self) -> Tab {
        self.tab.unwrap_or(Tab::Replays)
    }

    fn switch_to(&mut self, tab: Tab, context: &mut Context) {
        self.tab = Some(tab);
        self.list.go_to(0);
        context.player.remember_choice(BOOKMARK, TAB_NAMES[tab as usize]);
    }

    fn open(&self, watches: bool, context: &Context) -> Option<Next> {
        if self.tab() == Tab::Descents {
            return self.descents.get(self.list.cursor()).cloned().map(descent::open_past);
        }
        if self.tab() == Tab::Replays {
            let path = self.replays.get(self.list.cursor())?.0.clone();
            return Some(Next::load(move |loader| {
                let (level, playthrough) = open_replay(&path)?;
                watch_or_play(level, Some(playthrough).filter(|_| watches), loader)
            }));
        }
        let (fingerprint, record) = *context.records().levels().get(self.list.cursor())?;
        let replays = replays_that_may_be_of(record, &self.replays);
        let (fingerprint, record) = (fingerprint.clone(), record.clone());
        Some(Next::load(move |loader| {
            let (level, playthrough) = find_level(&fingerprint, &record, &replays).ok_or(GONE)?;
            watch_or_play(level, playthrough.filter(|_| watches), loader)
        }))
    }

    fn draw_results(
        &self,
        painter: &mut Painter<'_>,
        area: Rect,
        heading: Line<'static>,
        row: impl Fn(usize) -> Line<'static>,
    ) {
        let dim = painter.theme.dim;
        if self.list.len() == 0 {
            let note = if self.reading.is_some() {
                "Reading…"
            } else {
                "Nothing here yet. Every game that you finish will be."
            };
            return painter.lines(area, Line::styled(note, dim));
        }
        let [header, rows] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        painter.lines(header.inner(Margin::new(2, 0)), heading.style(dim));
        self.list.draw(painter, rows, row);
    }
}

fn watch_or_play(level: Level, to_watch: Option<AnyPlaythrough>, loader: &Loader<'_>) -> Loaded {
    Ok(match to_watch {
        Some(playthrough) => Box::new(Viewer::of_replay(level, playthrough, loader)),
        None => Box::new(PlayScreen::new(Sitting::open(level.clone(), Source::Level(level), loader.store)?)),
    })
}

/// The likeliest first.
fn replays_that_may_be_of(record: &LevelRecord, replays: &Replays) -> Vec<PathBuf> {
    let is_the_record = |summary: &ReplaySummary| {
        let is_unaided_win = summary.outcome == Outcome::Won && !summary.assisted;
        is_unaided_win && record.record.is_some_and(|best| best.tally() == summary.tally())
    };
    // The level may have had another title when the record was set.
    let may_be_of_it = |summary: &ReplaySummary| summary.title == record.title || is_the_record(summary);
    let mut replays: Vec<_> = replays.iter().filter(|(_, summary)| may_be_of_it(summary)).collect();
    replays.sort_by_key(|(_, summary)| !is_the_record(summary));
    replays.into_iter().map(|(path, _)| path.clone()).collect()
}

/// With the moves of a game of it, unless its replays are gone.
fn find_level(
    fingerprint: &Fingerprint,
    record: &LevelRecord,
    replays: &[PathBuf],
) -> Option<(Level, Option<AnyPlaythrough>)> {
    let replayed =
        replays.iter().flat_map(|path| open_replay(path)).map(|(level, moves)| (level, Some(moves)));
    let built_in = campaign(record.mode).iter().map(|stage| stage.level.clone());
    let generated = record.title.parse().into_iter().map(LevelId::level);
    let mut candidates = replayed.chain(built_in.chain(generated).map(|level| (level, None)));
    candidates.find(|(level, _)| Fingerprint::of(&level.puzzle) == *fingerprint)
}

impl Screen for RecordsScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings =
            vec![keys::UP_DOWN, keys::LEFT_RIGHT.to("tab"), keys::SWITCH.to("next tab").in_bar(false)];
        match self.tab() {
            _ if self.list.len() == 0 => {}
            Tab::Descents => bindings.push(keys::CHOOSE.to("open, to share or watch")),
            Tab::Replays | Tab::Records => {
                bindings.extend([keys::CHOOSE.to("watch"), keys::RESTART.to("play")])
            }
        }
        bindings.extend(keys::LIST_TAIL);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Choose | Action::Restart => {
                return self.open(action == Action::Choose, context).unwrap_or(Next::Stay);
            }
            Action::Switch => self.switch_to(cycled(&TABS, &self.tab(), Direction::East), context),
            Action::Go(way) if !way.is_vertical() => self.switch_to(cycled(&TABS, &self.tab(), way), context),
            _ => self.list.act(action),
        }
        Next::Stay
    }

    fn draw(&self, painter: &mut Painter<'_>, area: Rect) {
        let theme = painter.theme;
        let levels = painter.context.records().levels();
        // All tabs have one height, so that the tabs stay where they are.
        let rows =
            self.replays.len().max(levels.len().max(self.descents.len()) + usize::from(STANDINGS_HEIGHT));
        let height = (rows + OTHER_ROWS).min(GREATEST_HEIGHT) as u16;
        let above_keys = painter.footer(centred(area, LEAST_SIZE.width, height));
        let inside = padded(painter.frame(above_keys, "Replays and records"));
        let [head, body] = inside.layout(&Layout::vertical([Length(2), Fill(1)]));
        tabs(painter, head, &TAB_NAMES, self.tab() as usize);
        let split = |height| body.layout(&Layout::vertical([Length(height), Fill(1)]));
        match self.tab() {
            Tab::Replays => {
                self.draw_results(painter, body, heading("Result"), |place| {
                    replay_line(&self.replays[place].1, theme)
                });
            }
            Tab::Records => {
                let [standings, rest] = split(STANDINGS_HEIGHT);
                draw_standings(painter, standings.inner(Margin::new(2, 0)));
                self.draw_results(painter, rest, heading("Record"), |place| {
                    record_line(levels[place].1, theme)
                });
            }
            Tab::Descents => {
                let [bests, rest] = split(2);
                painter.lines(bests.inner(Margin::new(2, 0)), best_hoards(&self.descents, theme));
                let heading =
                    Line::from(descent_row(["Descent", "Floors", "Hoard", "Date"].map(String::from)));
                self.draw_results(painter, rest, heading, |place| descent_line(&self.descents[place]));
            }
        }
    }

    fn nature(&self) -> Nature {
        Nature::Menu
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        let (Gesture::Click, MouseTarget::Tab(place)) = (gesture, target) else {
            return self.list.point(gesture, target).map(Next::choose_if);
        };
        self.switch_to(TABS[place], context);
        Some(Next::Stay)
    }

    fn begin(&mut self, context: &mut Context) {
        let left_on = context.profile().bookmarks.latest_among(BOOKMARK, &TAB_NAMES);
        self.tab = self.tab.or(left_on.map(|place| TABS[place]));
        self.come_back(context);
    }

    fn come_back(&mut self, context: &mut Context) {
        let store = context.player.store.clone();
        self.reading = Some(context.spawn(move |_| (store.replays(), store.descents())));
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(read) = Task::finish(&mut self.reading) {
            (self.replays, self.descents) = read;
        }
        self.list.set_len(match self.tab() {
            Tab::Replays => self.replays.len(),
            Tab::Records => context.records().levels().len(),
            Tab::Descents => self.descents.len(),
        });
        Next::Stay
    }
}

fn draw_standings(painter: &mut Painter<'_>, area: Rect) {
    let records = painter.context.records();
    let header = Row::new(["", "Rung", "Highest", "Campaign stars", "Games won"]).style(painter.theme.dim);
    let games = Mode::ALL.map(|mode| {
        let ladder = records.ladder(mode);
        let Totals { played, won } = records.totals(mode);
        let stars = format!("{} of {}", records.campaign_stars(mode), 3 * campaign(mode).len());
        let [rung, highest] = [ladder.rung(), ladder.highest()].map(|rung| rung.to_string());
        Row::new([mode.title().to_owned(), rung, highest, stars, format!("{won} of {played}")])
    });
    let [table, streaks] = area.layout(&Layout::vertical([Length(5), Length(1)]));
    painter.render(table, Table::new(games, [14, 8, 10, 18, 16]).header(header));
    let [present, longest] =
        [records.streak(painter.context.today()), records.longest_streak()].map(|days| count(days, "day"));
    painter.lines(streaks, format!("Daily streak   {present} now, and {longest} at the longest"));
}

fn best_hoards(descents: &[SavedDescent], theme: &Theme) -> Line<'static> {
    let best = |tier| {
        let hoard = best_hoard(descents, tier).map_or("none".to_owned(), |hoard| hoard.to_string());
        labelled(&format!("   Tier {tier}"), hoard, theme.gold, theme)
    };
    std::iter::once(Span::raw("Best hoards")).chain(Tier::ALL.into_iter().flat_map(best)).collect()
}

fn descent_line(descent: &SavedDescent) -> Line<'static> {
    let hoard = if descent.is_over() { descent.hoard.to_string() } else { "unfinished".to_owned() };
    Line::from(descent_row([
        words::title(descent),
        words::route(descent),
        hoard,
        day_of(descent.started).to_string(),
    ]))
}

fn descent_row([title, route, hoard, day]: [String; 4]) -> String {
    format!("{title:32}{route:18}{hoard:14}{day}")
}

fn heading(result: &str) -> Line<'static> {
    let names = ["Game", "Level", result, "Stars"].into_iter().zip(WIDTHS);
    Line::from(names.map(|(name, width)| format!("{name:0$}", width.into())).collect::<String>() + "Date")
}

fn replay_line(replay: &ReplaySummary, theme: &Theme) -> Line<'static> {
    let words = replay.mode.words();
    let help = if replay.assisted { ", assisted" } else { "" };
    let result = match replay.outcome {
        Outcome::Won => (words.short_result(replay.tally()) + help, theme.good),
        lost => (words.outcome(lost).to_owned() + help, theme.bad),
    };
    result_line(replay.mode, &replay.title, result, replay.stars, replay.played, theme)
}

fn record_line(level: &LevelRecord, theme: &Theme) -> Line<'static> {
    let result = match level.record {
        Some(record) => (level.mode.words().short_result(record.tally()), theme.good),
        None if level.won => ("won, assisted".to_owned(), theme.dim),
        None => ("not won yet".to_owned(), theme.dim),
    };
    let earned = level.record.map_or(0, |record| record.stars);
    result_line(level.mode, &level.title, result, earned, level.played, theme)
}

fn result_line(
    mode: Mode,
    title: &str,
    (result, colour): (String, Color),
    earned: u8,
    played: Timestamp,
    theme: &Theme,
) -> Line<'static> {
    Line::from(vec![
        column(&capitalised(mode.name()), WIDTHS[0], theme.dim),
        column(title, WIDTHS[1], theme.ink),
        column(&result, WIDTHS[2], colour),
        stars(earned, theme),
        Span::styled(format!("   {}", day_of(played)), theme.dim),
    ])
}
