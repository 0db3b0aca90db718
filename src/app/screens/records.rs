//! The list of replays, and the records beside it.

use std::path::PathBuf;

use super::controller::{Controller, moved_cursor, scrolled_cursor};
use crate::app::context::Context;
use crate::app::input::keys::{self, Action, Binding};
use crate::app::input::mouse::{Gesture, MouseTarget};
use crate::app::navigation::loading::ScreenRequest;
use crate::app::navigation::next::Next;
use crate::app::navigation::past_game::{PastGame, Purpose};
use crate::app::task::Task;
use crate::maze::Direction;
use crate::modes::Mode;
use crate::store::{ReplaySummary, Store};

pub const TAB_NAMES: [&str; 2] = ["Replays", "Records"];
const BOOKMARK: &str = "records";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Replays,
    Records,
}

#[derive(Default)]
pub struct RecordsScreen {
    pub tab: Tab,
    pub cursor: usize,
    /// `None` until they have been read.
    pub replays: Option<Vec<(PathBuf, ReplaySummary)>>,
    listing: Option<Task<Vec<(PathBuf, ReplaySummary)>>>,
}

impl Controller for RecordsScreen {
    fn mode(&self) -> Option<Mode> {
        None
    }

    fn bindings(&self) -> Vec<Binding> {
        let other = match self.tab {
            Tab::Replays => "records",
            Tab::Records => "replays",
        };
        let mut bindings = vec![
            keys::UP_DOWN,
            keys::LEFT_RIGHT.to(other).as_one_choice(),
            keys::SWITCH.to(other).in_bar(false),
        ];
        if self.replays.as_ref().is_some_and(|replays| !replays.is_empty()) || self.tab == Tab::Records {
            bindings.extend([keys::CHOOSE.to("watch"), keys::RESTART.to("play")]);
        }
        bindings.extend(keys::LIST_TAIL);
        bindings
    }

    fn takes_a_pasted_code(&self) -> bool {
        true
    }

    fn begin(&mut self, context: &mut Context) {
        let latest = context.profile().bookmarks.latest_among(BOOKMARK, &TAB_NAMES);
        self.tab = [Tab::Replays, Tab::Records][latest.unwrap_or(0)];
        self.listing = Some(context.ask_store(Store::replays));
    }

    fn tick(&mut self, _: &mut Context) -> Next {
        if let Some(replays) = Task::finish(&mut self.listing) {
            self.replays = Some(replays);
        }
        Next::Stay
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Choose => return self.open(Purpose::Watch, context),
            Action::Restart => return self.open(Purpose::Play, context),
            Action::Switch | Action::Go(Direction::East | Direction::West) => self.switch_tab(context),
            _ => self.cursor = moved_cursor(self.cursor, self.row_count(context), action),
        }
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, target: MouseTarget, context: &mut Context) -> Option<Next> {
        match (gesture, target) {
            (Gesture::Click, MouseTarget::Row(index)) => {
                self.cursor = index;
                return Some(self.open(Purpose::Watch, context));
            }
            (Gesture::Click, MouseTarget::Tab(index)) if index != self.tab as usize => {
                self.switch_tab(context)
            }
            _ => self.cursor = scrolled_cursor(self.cursor, self.row_count(context), gesture)?,
        }
        Some(Next::Stay)
    }
}

impl RecordsScreen {
    fn open(&self, purpose: Purpose, context: &Context) -> Next {
        let replays = self.replays.as_deref().unwrap_or_default();
        let past_game = match self.tab {
            Tab::Replays => replays.get(self.cursor).map(|(path, _)| PastGame::Replay(path.clone())),
            Tab::Records => {
                let levels = context.profile().records.levels();
                levels
                    .get(self.cursor)
                    .map(|(fingerprint, record)| PastGame::of_record(fingerprint, record, replays))
            }
        };
        past_game.map_or(Next::Stay, |past_game| Next::open(ScreenRequest::Past(past_game, purpose)))
    }

    fn row_count(&self, context: &Context) -> usize {
        match self.tab {
            Tab::Replays => self.replays.as_ref().map_or(0, Vec::len),
            Tab::Records => context.profile().records.levels().len(),
        }
    }

    fn switch_tab(&mut self, context: &mut Context) {
        self.tab = match self.tab {
            Tab::Replays => Tab::Records,
            Tab::Records => Tab::Replays,
        };
        self.cursor = 0;
        context.player.remember_choice(BOOKMARK, TAB_NAMES[self.tab as usize]);
    }
}
