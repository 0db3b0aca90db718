//! Making the ladder's next levels in the background, while the player thinks about this one.

use super::context::Context;
use super::task::Task;
use crate::game::Rung;
use crate::modes::Mode;
use crate::session::ladder;
use crate::store::{StockedLevel, StoreRequest};

/// It makes one level at a time. With the stock full, it does nothing.
#[derive(Default)]
pub(super) struct Stocker {
    /// The game that it works for, and the player's rung there.
    place: Option<(Mode, Rung)>,
    asking: Option<Task<Vec<Rung>>>,
    missing: Vec<Rung>,
    making: Option<(Rung, Task<Option<StockedLevel>>)>,
}

impl Stocker {
    /// `mode` is the game whose ladder the player is at, if any.
    pub fn tick(&mut self, mode: Option<Mode>, context: &mut Context) {
        self.store_what_is_made(context);
        let place = mode.map(|mode| (mode, context.profile().records.ladder(mode).rung()));
        if place != self.place {
            self.place = place;
            self.missing.clear();
            self.asking = mode.map(|mode| context.ask_store(move |store| store.rungs_to_stock(mode)));
            self.making.take_if(|_| mode.is_none());
        }
        if let Some(missing) = Task::finish(&mut self.asking) {
            self.missing = missing;
            // A level that is half made is kept on with, if it is still wanted.
            self.making.take_if(|(rung, _)| !self.missing.contains(rung));
        }
        if let (Some(mode), Some(&rung), None) = (mode, self.missing.first(), &self.making) {
            self.making = Some((rung, make(mode, rung, context)));
        }
    }

    fn store_what_is_made(&mut self, context: &mut Context) {
        let Some(made) = self.making.as_ref().and_then(|(_, task)| task.poll()) else { return };
        self.making = None;
        if let Some(stocked) = made {
            self.missing.retain(|&rung| rung != stocked.rung);
            context.player.request(StoreRequest::Stock(stocked));
        }
    }
}

fn make(mode: Mode, rung: Rung, context: &mut Context) -> Task<Option<StockedLevel>> {
    let seed = context.player.seed_for_the_ladder();
    context.spawn(move |cancel| ladder::make_for_stock(mode, rung, seed, cancel))
}
