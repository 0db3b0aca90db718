//! What the dungeon tells its player.

use super::level::Dungeon;
use super::reach::Reach;
use super::state::State;
use super::turn::Event;
use crate::game::{Position, Tally};
use crate::modes::english::count;
use crate::modes::narration::{Narration, News, Spectacle};
use crate::modes::outcome::Outcome;

impl Narration for Dungeon {
    fn instructions(&self, best: Tally) -> &'static str {
        let pieces = self.pieces();
        if best.score == 0 {
            "Reach E in as few moves as you can."
        } else if pieces.thief.is_some() {
            "Gather treasure, then reach E. Catch the thief, and his sack is yours."
        } else if !pieces.bridges.is_empty() {
            "Gather treasure, then reach E. A rope bridge falls once you cross it."
        } else if !pieces.flasks.is_empty() {
            "Gather treasure, then reach E. A flask of oil adds its number to your torch."
        } else {
            "Gather all the treasure that you can, then reach E. Entering E ends the game."
        }
    }

    fn outcome(state: State) -> Option<Outcome> {
        state.outcome
    }

    fn news(&self, event: Event) -> Option<News> {
        Some(match event {
            Event::TookGems { worth } => News::notable(format!("You take gems worth {worth}.")),
            Event::TookOil { oil } => News::notable(format!("The oil adds {}.", count(oil, "move"))),
            Event::BridgeFell { .. } => News::unwelcome("The bridge falls behind you."),
            Event::CaughtThief { sack: 0 } => News::notable("You catch the thief, with his sack empty."),
            Event::CaughtThief { sack } => {
                News::notable(format!("You catch the thief, and his {sack} is yours!"))
            }
            Event::ThiefStole { worth, .. } => News::unwelcome(format!("The thief takes {worth}.")),
            Event::ThiefLeft { sack, .. } => News::unwelcome(format!("The thief gets away with {sack}.")),
            Event::ThiefStepped { .. } => return None,
        })
    }

    fn spectacle(events: &[Event]) -> Option<Spectacle> {
        events.iter().any(|event| event.is_notable()).then_some(Spectacle::Striking)
    }

    fn warning(&self, position: Position<'_, State>) -> Option<&'static str> {
        let reach = Reach::of(self, position.state);
        match reach.steps_to_end() {
            None => Some("End is out of reach: no passage leads there."),
            Some(_) if !reach.includes_end() => Some("End is out of reach: the torch will not last."),
            Some(_) => None,
        }
    }
}
