//! The list of replays, and the records beside it.

use std::path::PathBuf;

use super::Opening;
use super::context::{Context, Next};
use super::keys::{self, Action, Binding};
use super::task::Task;
use crate::maze::Direction;
use crate::store::{Store, Summary};

#[derive(Default)]
pub struct Ledger {
    pub shows_records: bool,
    pub cursor: usize,
    /// `None` until they have been read.
    pub replays: Option<Vec<(PathBuf, Summary)>>,
    listing: Option<Task<Vec<(PathBuf, Summary)>>>,
}

impl Ledger {
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let other = if self.shows_records { "replays" } else { "records" };
        let mut bindings =
            vec![keys::UP_DOWN, keys::LEFT_RIGHT.to(other), keys::SWITCH.to(other).in_bar(false)];
        bindings.extend(self.chosen().map(|_| keys::CHOOSE.to("watch")));
        bindings.extend(keys::LIST_TAIL);
        bindings
    }

    fn chosen(&self) -> Option<&PathBuf> {
        self.replays.as_ref()?.get(self.cursor).filter(|_| !self.shows_records).map(|(path, _)| path)
    }

    pub(super) fn begin(&mut self, context: &mut Context) {
        self.listing = Some(context.read(Store::replays));
    }

    pub(super) fn tick(&mut self) {
        self.replays = Task::finish(&mut self.listing).or(self.replays.take());
    }

    pub(super) fn act(&mut self, action: Action, context: &Context) -> Next {
        let len = if self.shows_records {
            context.profile.records.levels().len()
        } else {
            self.replays.as_ref().map_or(0, Vec::len)
        };
        match action {
            Action::Choose => {
                return self
                    .chosen()
                    .map_or(Next::Stay, |path| Next::open(Opening::NamedReplay(path.clone())));
            }
            Action::Switch | Action::Go(Direction::East | Direction::West) => {
                (self.shows_records, self.cursor) = (!self.shows_records, 0)
            }
            _ => self.cursor = keys::moved_cursor(self.cursor, len, action),
        }
        Next::Stay
    }
}
