//! A menu's cursor, and choosing an entry.

use std::time::Duration;

use jiff::civil::Date;
use jiff::{Span, ToSpan};

use super::entries::{self, LADDER};
use super::entry::{Choice, Entry};
use crate::app::context::{Clock, Context, FRAME};
use crate::app::input::keys::{self, Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::navigation::destination::{Destination, MenuKind};
use crate::app::navigation::going_on::go_to;
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::{Next, Placement};
use crate::app::navigation::viewing::Demo;
use crate::app::screens::controller::{Controller, moved_cursor, scrolled_cursor};
use crate::app::screens::previews::Previews;
use crate::game::{Cancel, Cores};
use crate::maze::Direction;
use crate::maze::route::Finder;
use crate::modes::{Level, Mode, Recipe};
use crate::session::{Origin, ladder};
use crate::store::{Daily, Profile, Settings, day_of};

/// How long the robot takes over the title's maze, at normal speed.
const TITLE_ANIMATION: Duration = Duration::from_secs(3);

pub struct Menu {
    pub kind: MenuKind,
    /// The label and detail under the cursor. A place would not do, because Continue comes and goes.
    chosen: Option<(String, String)>,
    /// The day that the calendar is on. With none it is on today, even past midnight.
    past_day: Option<Date>,
    daily_previews: Previews<Daily, Option<Level>>,
}

impl Menu {
    pub(in crate::app) fn new(kind: MenuKind) -> Self {
        Self { kind, chosen: None, past_day: None, daily_previews: Previews::default() }
    }

    /// The entries, and the place of the cursor among them.
    pub fn entries(&self, profile: &Profile, clock: Clock) -> (Vec<Entry>, usize) {
        let entries = entries::of(&self.kind, profile, day_of(clock.now), self.day(clock));
        let Some((label, detail)) = &self.chosen else {
            let labels: Vec<&str> = entries.iter().map(|entry| entry.label.as_str()).collect();
            let latest = self.bookmark_name().and_then(|list| profile.bookmarks.latest_among(&list, &labels));
            return (entries, latest.unwrap_or(0));
        };
        let has_label = |entry: &Entry| entry.label == *label;
        // Two packs may have one label, while the detail of Continue changes with each move.
        let exact = entries.iter().position(|entry| has_label(entry) && entry.detail == *detail);
        let cursor = exact.or_else(|| entries.iter().position(has_label));
        (entries, cursor.unwrap_or(0))
    }

    /// `None` for a menu that always opens on its first entry, since that is the way on.
    fn bookmark_name(&self) -> Option<String> {
        Some(match self.kind {
            MenuKind::More => "more".to_owned(),
            MenuKind::Mode(mode) => mode.name().to_owned(),
            MenuKind::Generate(mode) => format!("generate {}", mode.name()),
            MenuKind::PlainMaze => "generate maze".to_owned(),
            MenuKind::Daily => "daily".to_owned(),
            MenuKind::Settings => "settings".to_owned(),
            MenuKind::NewFile(_) => "make".to_owned(),
            MenuKind::ChoosePack(_) => "move to".to_owned(),
            MenuKind::Title | MenuKind::Unwinnable(..) | MenuKind::Ending(_) => return None,
        })
    }

    /// The day that the calendar is on.
    pub fn day(&self, clock: Clock) -> Date {
        self.past_day.unwrap_or(day_of(clock.now))
    }

    /// The daily level under the cursor, once it has been made.
    pub fn daily_preview(&self, profile: &Profile, clock: Clock) -> Option<&Level> {
        self.daily_previews.of(&self.chosen_daily(profile, clock)?)?.as_ref()
    }

    fn chosen_daily(&self, profile: &Profile, clock: Clock) -> Option<Daily> {
        let MenuKind::Daily = self.kind else { return None };
        let (_, cursor) = self.entries(profile, clock);
        Some(Daily { mode: *Mode::ALL.get(cursor)?, day: self.day(clock) })
    }

    /// It goes no further than today.
    fn turn_calendar_to(&mut self, day: Date, context: &mut Context) -> Next {
        self.past_day = Some(day).filter(|&day| day < day_of(context.clock.now));
        self.tick(context)
    }

    fn turn_calendar_by(&mut self, span: Span, context: &mut Context) -> Next {
        self.turn_calendar_to(self.day(context.clock).saturating_add(span), context)
    }

    fn choose_rung(&mut self, mode: Mode, step: i32, context: &mut Context) -> Next {
        self.chosen = Some((LADDER.to_owned(), String::new()));
        let rung = context.profile().records.ladder(mode).rung().moved_by(step);
        ladder::choose_rung(mode, rung, &mut context.player);
        Next::Stay
    }

    /// What the keys that go sideways do in the two menus that have a use for them.
    fn go_sideways(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        Some(match (&self.kind, action) {
            (&MenuKind::Mode(mode), Action::Go(Direction::West)) => self.choose_rung(mode, -1, context),
            (&MenuKind::Mode(mode), Action::Go(Direction::East)) => self.choose_rung(mode, 1, context),
            (MenuKind::Daily, Action::Go(Direction::West)) => self.turn_calendar_by((-1).day(), context),
            (MenuKind::Daily, Action::Go(Direction::East)) => self.turn_calendar_by(1.day(), context),
            (MenuKind::Daily, Action::LeapBack) => self.turn_calendar_by((-1).month(), context),
            (MenuKind::Daily, Action::LeapForward) => self.turn_calendar_by(1.month(), context),
            _ => return None,
        })
    }

    fn move_cursor(&mut self, entry: Entry, context: &mut Context) -> Next {
        self.chosen = Some((entry.label, entry.detail));
        self.tick(context)
    }

    /// `direction` is which way a setting changes.
    fn choose(&mut self, entry: Entry, direction: Direction, context: &mut Context) -> Next {
        if let Some(list) = self.bookmark_name().filter(|_| !matches!(entry.choice, Choice::Go(Next::Back))) {
            context.player.remember_choice(&list, &entry.label);
        }
        self.chosen = Some((entry.label, entry.detail));
        match entry.choice {
            Choice::Go(next) => next,
            Choice::GoOn(next_level, placement) => go_to(next_level, None, placement, context),
            Choice::Daily(daily) => Next::open(match self.daily_previews.of(&daily) {
                Some(Some(level)) => ScreenRequest::Play(level.clone(), Some(Origin::Daily(daily.day))),
                _ => ScreenRequest::Daily(daily),
            }),
            Choice::FitTheWindow => {
                let recipe = Recipe::maze_within(context.tiles_in_window);
                Next::Open(ScreenRequest::Generate(context.upcoming(recipe)), Placement::Instead)
            }
            Choice::Watch(recipe) => {
                let seed = context.player.seed_for_a_level();
                Next::open(ScreenRequest::Demo(Demo {
                    recipe,
                    seed,
                    finder: Some(Finder::Robot),
                    loops: true,
                }))
            }
            Choice::Change(change) => {
                context.player.change_settings(|settings| change(settings, direction));
                Next::Stay
            }
        }
    }
}

impl Controller for Menu {
    fn takes_a_pasted_code(&self) -> bool {
        true
    }

    fn mode(&self) -> Option<Mode> {
        match &self.kind {
            MenuKind::Mode(mode) | MenuKind::Generate(mode) => Some(*mode),
            MenuKind::PlainMaze => Some(Mode::Dragon),
            MenuKind::Unwinnable(solved, _) => Some(solved.level.mode()),
            MenuKind::Ending(ending) => Some(ending.mode),
            MenuKind::Title
            | MenuKind::More
            | MenuKind::Daily
            | MenuKind::Settings
            | MenuKind::NewFile(_)
            | MenuKind::ChoosePack(_) => None,
        }
    }

    fn is_at_the_ladder(&self) -> bool {
        matches!(self.kind, MenuKind::Mode(_))
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match self.kind {
            MenuKind::Settings => vec![
                keys::UP_DOWN,
                keys::LEFT_RIGHT.to("change"),
                keys::CHOOSE.to("change"),
                keys::PICK.in_bar(false),
            ],
            MenuKind::Mode(_) => {
                vec![keys::UP_DOWN, keys::LEFT_RIGHT.to("rung"), keys::CHOOSE, keys::PICK.in_bar(false)]
            }
            MenuKind::Daily => vec![
                keys::UP_DOWN,
                keys::LEFT_RIGHT.to("day"),
                keys::LEAP.to("month").in_bar(false),
                keys::CHOOSE,
                keys::PICK.in_bar(false),
            ],
            _ => vec![keys::UP_DOWN, keys::CHOOSE, keys::PICK.in_bar(false)],
        };
        if matches!(self.kind, MenuKind::Title | MenuKind::Mode(_)) {
            bindings.extend([keys::CONTINUE, keys::PREVIOUS_GAME]);
        }
        if matches!(self.kind, MenuKind::Title | MenuKind::More) {
            bindings.push(keys::PLAIN_MAZE);
        }
        if matches!(self.kind, MenuKind::Title | MenuKind::Unwinnable(..)) {
            bindings.push(keys::EDIT.in_bar(false));
        }
        bindings.extend([keys::JUMP.in_bar(false), keys::HELP]);
        match self.kind {
            MenuKind::Title => bindings.push(keys::QUIT.in_bar(true)),
            _ => bindings.extend([keys::BACK, keys::QUIT]),
        }
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        if let Some(next) = self.go_sideways(action, context) {
            return next;
        }
        let (mut entries, cursor) = self.entries(context.profile(), context.clock);
        match action {
            Action::Choose => self.choose(entries.swap_remove(cursor), Direction::East, context),
            Action::Go(direction) if !direction.is_vertical() => {
                self.choose(entries.swap_remove(cursor), direction, context)
            }
            Action::PlainMaze => Next::show(Destination::Menu(MenuKind::PlainMaze)),
            Action::Pick(_) | Action::Continue | Action::PreviousGame | Action::Edit => {
                let picked = entries.into_iter().find(|entry| entry.is_chosen_by(action));
                picked.map_or(Next::Stay, |entry| self.choose(entry, Direction::East, context))
            }
            _ => self.move_cursor(entries.swap_remove(moved_cursor(cursor, entries.len(), action)), context),
        }
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        let (entries, cursor) = self.entries(context.profile(), context.clock);
        if let (Gesture::Click, MouseTarget::Day(day)) = (gesture, target) {
            return Some(self.turn_calendar_to(day, context));
        }
        if let (Gesture::Click, MouseTarget::Row(index)) = (gesture, target) {
            return Some(self.choose(entries.into_iter().nth(index)?, Direction::East, context));
        }
        let cursor = scrolled_cursor(cursor, entries.len(), gesture)?;
        Some(self.move_cursor(entries.into_iter().nth(cursor)?, context))
    }

    fn begin(&mut self, context: &mut Context) {
        self.tick(context);
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if let Some(daily) = self.chosen_daily(context.profile(), context.clock) {
            self.daily_previews.want(daily, |daily| daily.level(Cores::One, &Cancel::default()), context);
        }
        Next::Stay
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        let is_moving = title_progress(context.settings(), context.clock) < 1.0;
        (matches!(self.kind, MenuKind::Title) && is_moving).then_some(FRAME)
    }
}

/// How far the robot is through the title's maze, from 0 to 1. It goes once, as the program starts.
pub fn title_progress(settings: Settings, clock: Clock) -> f64 {
    let progress = clock.elapsed.div_duration_f64(TITLE_ANIMATION) * settings.animation_speed.factor();
    if settings.reduced_motion { 1.0 } else { progress.min(1.0) }
}
