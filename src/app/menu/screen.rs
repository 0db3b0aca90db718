//! A menu's cursor, and choosing an entry.

use std::time::Duration;

use super::entries::{self, GENERATE};
use super::entry::{Choice, Entry};
use crate::app::clock::{Clock, FRAME};
use crate::app::context::Context;
use crate::app::controller::Controller;
use crate::app::cursor::moved_cursor;
use crate::app::destination::MenuKind;
use crate::app::keys::{self, Action, Binding};
use crate::app::navigation::{Next, Placement};
use crate::app::opening::Opening;
use crate::maze::Direction;
use crate::modes::Mode;
use crate::store::{Profile, Settings};

/// How long the robot takes over the title's maze, at normal speed.
const TITLE_ANIMATION: Duration = Duration::from_secs(3);

pub struct Menu {
    pub kind: MenuKind,
    /// The label under the cursor. A place would not do, because Continue comes and goes.
    chosen: Option<String>,
}

impl Menu {
    pub(in crate::app) fn new(kind: MenuKind) -> Self {
        let chosen = matches!(kind, MenuKind::Mode(_)).then(|| GENERATE.to_owned());
        Self { kind, chosen }
    }

    /// The entries, and the place of the cursor among them.
    pub fn entries(&self, profile: &Profile, clock: Clock) -> (Vec<Entry>, usize) {
        let entries = entries::of(&self.kind, profile, clock);
        let cursor = entries.iter().position(|entry| Some(&entry.label) == self.chosen.as_ref());
        (entries, cursor.unwrap_or(0))
    }

    /// `direction` is which way a setting changes.
    fn choose(&mut self, entry: Entry, direction: Direction, context: &mut Context) -> Next {
        self.chosen = Some(entry.label);
        match entry.choice {
            Choice::Go(next) => next,
            Choice::Generate(recipe) => {
                Next::Open(Opening::Generate(context.upcoming(recipe)), Placement::Instead)
            }
            Choice::Change(change) => {
                context.player.change_settings(|settings| change(settings, direction));
                Next::Stay
            }
        }
    }
}

impl Controller for Menu {
    fn mode(&self) -> Option<Mode> {
        match &self.kind {
            MenuKind::Mode(mode) | MenuKind::Generate(mode) => Some(*mode),
            MenuKind::Unwinnable(solved) => Some(solved.level.mode()),
            MenuKind::Title | MenuKind::Daily | MenuKind::Settings => None,
        }
    }

    fn bindings(&self) -> Vec<Binding> {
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
        if !matches!(self.kind, MenuKind::Title) {
            bindings.push(keys::BACK);
        }
        bindings.push(keys::QUIT);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (mut entries, cursor) = self.entries(context.profile(), context.clock);
        match action {
            Action::Choose => self.choose(entries.swap_remove(cursor), Direction::East, context),
            Action::Go(direction) if !direction.is_vertical() => {
                self.choose(entries.swap_remove(cursor), direction, context)
            }
            Action::Pick(key) => match entries.into_iter().find(|entry| entry.key == Some(key)) {
                Some(entry) => self.choose(entry, Direction::East, context),
                None => Next::Stay,
            },
            _ => {
                let cursor = moved_cursor(cursor, entries.len(), action);
                self.chosen = Some(entries.swap_remove(cursor).label);
                Next::Stay
            }
        }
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
