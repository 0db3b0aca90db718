//! The list of replays, and the records beside it.

use std::path::PathBuf;

use super::context::Context;
use super::controller::Controller;
use super::cursor::moved_cursor;
use super::keys::{self, Action, Binding};
use super::navigation::Next;
use super::opening::Opening;
use super::task::Task;
use crate::maze::Direction;
use crate::modes::Mode;
use crate::store::{ReplaySummary, Store};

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
        let mut bindings =
            vec![keys::UP_DOWN, keys::LEFT_RIGHT.to(other), keys::SWITCH.to(other).in_bar(false)];
        if self.chosen_replay().is_some() {
            bindings.push(keys::CHOOSE.to("watch"));
        }
        bindings.extend(keys::LIST_TAIL);
        bindings
    }

    fn begin(&mut self, context: &mut Context) {
        self.listing = Some(context.read(Store::replays));
    }

    fn tick(&mut self, _: &mut Context) -> Next {
        if let Some(replays) = Task::finish(&mut self.listing) {
            self.replays = Some(replays);
        }
        Next::Stay
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match (action, self.chosen_replay()) {
            (Action::Choose, Some(path)) => return Next::open(Opening::NamedReplay(path.clone())),
            (Action::Switch | Action::Go(Direction::East | Direction::West), _) => self.switch_tab(),
            _ => self.cursor = moved_cursor(self.cursor, self.row_count(context), action),
        }
        Next::Stay
    }
}

impl RecordsScreen {
    fn chosen_replay(&self) -> Option<&PathBuf> {
        let (path, _) = self.replays.as_ref()?.get(self.cursor)?;
        (self.tab == Tab::Replays).then_some(path)
    }

    fn row_count(&self, context: &Context) -> usize {
        match self.tab {
            Tab::Replays => self.replays.as_ref().map_or(0, Vec::len),
            Tab::Records => context.profile().records.levels().len(),
        }
    }

    fn switch_tab(&mut self) {
        self.tab = match self.tab {
            Tab::Replays => Tab::Records,
            Tab::Records => Tab::Replays,
        };
        self.cursor = 0;
    }
}
