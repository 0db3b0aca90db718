//! What a game tells its player about a level, a move and a position.

use super::outcome::Outcome;
use crate::game::{Playthrough, Rules, Tally};
use crate::maze::Cell;

pub trait Narration: Rules + Sized {
    /// What to do, for a level with no tip of its own.
    fn instructions(&self, best: Tally) -> &'static str;

    fn outcome(state: Self::State) -> Option<Outcome>;

    fn news(&self, event: Self::Event) -> Option<News>;

    /// How much there is to see in what one move caused.
    fn spectacle(events: &[Self::Event]) -> Option<Spectacle>;

    /// What the stretch of a winning route that follows turn `from` is for, in a game with such things.
    fn idea(_route: &Playthrough<Self>, _from: usize) -> Option<Idea> {
        None
    }
}

/// Something for the player to bring about, such as "get the dragon to smash" this "wall".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    pub action: String,
    pub thing: &'static str,
    pub cell: Cell,
    /// The turn on which the route does it.
    pub turn: usize,
}

pub struct News {
    pub text: String,
    /// Whether it happens on most moves, so that a screen which shows it need not say it too.
    pub is_routine: bool,
}

impl News {
    pub(super) fn notable(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_routine: false }
    }

    pub(super) fn routine(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_routine: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spectacle {
    Slight,
    Striking,
}
