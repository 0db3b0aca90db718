//! What the dragon maze tells its player.

use super::idea::next_idea;
use super::level::DragonMaze;
use super::state::State;
use super::turn::Event;
use crate::game::{Playthrough, Tally};
use crate::modes::english::capitalised;
use crate::modes::narration::{Idea, Narration, News, Spectacle};
use crate::modes::outcome::Outcome;

impl Narration for DragonMaze {
    fn instructions(&self, _: Tally) -> &'static str {
        let has_rivals = self.dragons().len() > 1;
        match (self.key(), has_rivals, self.has_cracked_walls(), self.has_gates()) {
            (None, ..) => "Get out by the exit, in as few turns as you can.",
            (_, true, ..) => "Take the key, then get out. A dragon that walks into another drives it off.",
            (_, _, true, _) => "Take the key, then get out. Only a dragon can smash a cracked wall.",
            (_, _, _, true) => "Take the key, then get out. Whoever steps on a plate swaps the gates.",
            _ => "Take the key, then get out by the exit.",
        }
    }

    fn outcome(state: State) -> Option<Outcome> {
        state.outcome
    }

    fn news(&self, event: Event) -> Option<News> {
        let subject = |dragon| capitalised(&self.dragon_name(dragon));
        Some(News::notable(match event {
            Event::TookKey => "You have the key. The exit is open!".to_owned(),
            Event::TookOrb if self.dragons().len() == 1 => {
                "The orb freezes the dragon: it misses this turn and two more.".to_owned()
            }
            Event::TookOrb => "The orb freezes every dragon for this turn and two more.".to_owned(),
            Event::SwappedGates { dragon: None, .. } => "You swap the gates.".to_owned(),
            Event::SwappedGates { dragon: Some(dragon), .. } => {
                format!("{} swaps the gates.", subject(dragon))
            }
            Event::Smashed { dragon, .. } => {
                format!("{} smashes a wall, and is dazed for two turns.", subject(dragon))
            }
            Event::DroveOff { dragon, loser, .. } => {
                format!("{} drives off {}.", subject(dragon), self.dragon_name(loser))
            }
            Event::DragonEntered { .. } => return None,
        }))
    }

    fn spectacle(events: &[Event]) -> Option<Spectacle> {
        if events.iter().any(|event| event.is_notable()) {
            Some(Spectacle::Striking)
        } else if events.len() > 1 {
            Some(Spectacle::Slight)
        } else {
            None
        }
    }

    fn idea(route: &Playthrough<Self>, from: usize) -> Option<Idea> {
        next_idea(route, from)
    }
}
