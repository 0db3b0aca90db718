//! What the dragon maze tells its player.

use super::level::DragonMaze;
use super::turn::{Event, State};
use crate::game::Tally;
use crate::modes::narration::{Narration, News, Spectacle};
use crate::modes::outcome::Outcome;

impl Narration for DragonMaze {
    fn instructions(&self, _: Tally) -> &'static str {
        match self.key() {
            Some(_) => "Take the key, then get out by the exit.",
            None => "Get out by the exit, in as few turns as you can.",
        }
    }

    fn outcome(state: State) -> Option<Outcome> {
        state.outcome
    }

    fn news(&self, event: Event) -> Option<News> {
        match event {
            Event::TookKey => Some(News::notable("You have the key. The exit is open!")),
            Event::TookOrb => {
                Some(News::notable("The orb freezes the dragon: it misses this turn and two more."))
            }
            Event::DragonEntered(_) => None,
        }
    }

    fn spectacle(events: &[Event]) -> Option<Spectacle> {
        let dragon_steps = events.iter().filter(|event| matches!(event, Event::DragonEntered(_))).count();
        if events.len() > dragon_steps {
            Some(Spectacle::Striking)
        } else if dragon_steps > 1 {
            Some(Spectacle::Slight)
        } else {
            None
        }
    }
}
