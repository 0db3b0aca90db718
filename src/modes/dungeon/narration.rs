//! What the dungeon tells its player.

use super::level::Dungeon;
use super::turn::{Event, State};
use crate::game::Tally;
use crate::modes::narration::{Narration, News, Spectacle};
use crate::modes::outcome::Outcome;

impl Narration for Dungeon {
    fn instructions(&self, best: Tally) -> &'static str {
        if best.score == 0 {
            "Reach E in as few moves as you can."
        } else {
            "Gather all the treasure that you can, then reach E. Entering E ends the game."
        }
    }

    fn outcome(state: State) -> Option<Outcome> {
        state.outcome
    }

    fn news(&self, Event::TookGems { worth }: Event) -> Option<News> {
        Some(News::notable(format!("You take gems worth {worth}.")))
    }

    fn spectacle(events: &[Event]) -> Option<Spectacle> {
        (!events.is_empty()).then_some(Spectacle::Striking)
    }
}
