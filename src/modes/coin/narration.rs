//! What the coin maze tells its player.

use super::level::CoinMaze;
use super::reach::Reach;
use super::turn::{Event, State};
use crate::game::{Position, Tally};
use crate::modes::english::count;
use crate::modes::narration::{Narration, News, Spectacle};
use crate::modes::outcome::Outcome;

impl Narration for CoinMaze {
    fn instructions(&self, _: Tally) -> &'static str {
        "Walk to D over as many coins as you can. No cell can be entered twice."
    }

    fn outcome(state: State) -> Option<Outcome> {
        state.outcome
    }

    fn news(&self, Event::Collected(coins): Event) -> Option<News> {
        Some(News::routine(format!("You take {}.", count(coins, "coin"))))
    }

    fn spectacle(events: &[Event]) -> Option<Spectacle> {
        (!events.is_empty()).then_some(Spectacle::Striking)
    }

    fn warning(&self, position: Position<'_, State>) -> Option<&'static str> {
        (!Reach::of(self, position).contains(self.destination())).then_some("D is sealed off.")
    }
}
