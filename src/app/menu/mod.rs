//! A list of entries to choose from.

mod entries;

use std::sync::Arc;
use std::time::Duration;

use super::browser::{Browser, Purpose};
use super::context::{Context, FRAME, Next, Placement};
use super::form::{Form, FormKind};
use super::keys::{self, Action, Binding};
use super::ledger::Ledger;
use super::page::Page;
use super::play::Play;
use super::{Clock, Opening, Screen};
use crate::maze::Direction;
use crate::modes::{Level, Mode, Recipe};
use crate::session::SolvedLevel;
use crate::store::{Chore, Profile, Settings};

/// How long the robot takes over the title's maze, at normal speed.
const TITLE_RUN: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub enum MenuKind {
    Title,
    Mode(Mode),
    Generate(Mode),
    Daily,
    Settings,
    Unwinnable(Arc<SolvedLevel>),
}

impl MenuKind {
    pub fn mode(&self) -> Option<Mode> {
        match self {
            Self::Mode(mode) | Self::Generate(mode) => Some(*mode),
            Self::Unwinnable(solved) => Some(solved.level.mode()),
            Self::Title | Self::Daily | Self::Settings => None,
        }
    }
}

pub struct Entry {
    pub key: char,
    pub label: String,
    /// Shown beside the label.
    pub value: String,
    /// Shown while the cursor is on it.
    pub detail: String,
    command: Command,
}

enum Command {
    Menu(MenuKind),
    Browse(Purpose, Option<Mode>),
    Ask(FormKind),
    Ledger,
    Rules(Mode),
    About(Mode),
    Open(Opening),
    Generate(Recipe),
    PlayInstead(Level),
    PlayAnyway(Arc<SolvedLevel>),
    Change(fn(&mut Settings, Direction)),
    Back,
    Quit,
}

pub struct Menu {
    pub kind: MenuKind,
    /// By key and not by place, because Continue comes and goes.
    chosen: Option<char>,
}

impl Menu {
    pub(super) fn new(kind: MenuKind) -> Self {
        Self { chosen: matches!(kind, MenuKind::Mode(_)).then_some('2'), kind }
    }

    /// The entries, and the place of the cursor among them.
    pub fn entries(&self, profile: &Profile, clock: Clock) -> (Vec<Entry>, usize) {
        let entries = entries::of(&self.kind, profile, clock);
        let cursor = entries.iter().position(|entry| Some(entry.key) == self.chosen).unwrap_or(0);
        (entries, cursor)
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match self.kind {
            MenuKind::Settings => vec![
                keys::UP_DOWN,
                keys::LEFT_RIGHT.to("change"),
                keys::CHOOSE.to("change"),
                keys::PICK.in_bar(false),
            ],
            _ => vec![keys::UP_DOWN, keys::CHOOSE, keys::PICK],
        };
        bindings.extend([keys::JUMP.in_bar(false), keys::HELP]);
        bindings.extend((!matches!(self.kind, MenuKind::Title)).then_some(keys::BACK));
        bindings.push(keys::QUIT);
        bindings
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (mut entries, cursor) = self.entries(&context.profile, context.clock);
        let (index, direction) = match action {
            Action::Choose => (Some(cursor), Direction::East),
            Action::Pick(key) => {
                (entries.iter().position(|entry| entry.key.eq_ignore_ascii_case(&key)), Direction::East)
            }
            Action::Go(direction) if !direction.is_vertical() => (Some(cursor), direction),
            _ => {
                self.chosen = Some(entries[keys::moved_cursor(cursor, entries.len(), action)].key);
                return Next::Stay;
            }
        };
        let Some(entry) = index.map(|index| entries.swap_remove(index)) else { return Next::Stay };
        self.chosen = Some(entry.key);
        entry.command.run(direction, context)
    }

    pub(super) fn next_frame(&self, context: &Context) -> Option<Duration> {
        let is_running = title_progress(context.profile.settings, context.clock) < 1.0;
        (matches!(self.kind, MenuKind::Title) && is_running).then_some(FRAME)
    }
}

/// How far the robot is through the title's maze, from 0 to 1. It runs once, as the program starts.
pub fn title_progress(settings: Settings, clock: Clock) -> f64 {
    let progress = clock.elapsed.div_duration_f64(TITLE_RUN) * settings.animation_speed.factor();
    if settings.reduced_motion { 1.0 } else { progress.min(1.0) }
}

impl Command {
    fn run(self, direction: Direction, context: &mut Context) -> Next {
        match self {
            Self::Menu(kind) => Next::show(Screen::Menu(Menu::new(kind))),
            Self::Browse(purpose, mode) => {
                Next::show(Screen::Browser(Box::new(Browser::new(purpose, mode, &context.profile))))
            }
            Self::Ask(kind) => Next::show(Screen::Form(Form::new(kind))),
            Self::Ledger => Next::show(Screen::Ledger(Ledger::default())),
            Self::Rules(mode) => Next::show(Screen::Page(Page::rules(mode))),
            Self::About(mode) => Next::show(Screen::Page(Page::about(mode))),
            Self::Open(opening) => Next::open(opening),
            Self::Generate(recipe) => {
                Next::Open(Opening::Generate(recipe, context.seed()), Placement::Instead)
            }
            Self::PlayInstead(level) => Next::Open(Opening::Play(level, None), Placement::Instead),
            Self::PlayAnyway(solved) => {
                Next::Show(Screen::Play(Box::new(Play::new(solved, None))), Placement::Instead)
            }
            Self::Change(change) => {
                change(&mut context.profile.settings, direction);
                context.store(Chore::Settings(context.profile.settings));
                Next::Stay
            }
            Self::Back => Next::Back,
            Self::Quit => Next::Quit,
        }
    }
}
