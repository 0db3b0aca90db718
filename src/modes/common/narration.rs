//! What a game tells its player about a level, a move and a position.

use super::idea::Idea;
use super::outcome::Outcome;
use crate::game::{Move, Playthrough, Position, Rules, Tally};

pub trait Narration: Rules {
    /// What to do, for a level with no tip of its own.
    fn instructions(&self, best: Tally) -> String;

    fn outcome(state: Self::State) -> Option<Outcome>;

    fn news(&self, event: Self::Event) -> Option<News>;

    /// Why a game that goes on can no longer be won, if plain counting shows that.
    fn warning(&self, _: Position<'_, Self::State>) -> Option<&'static str> {
        None
    }

    /// The rest of a best win, where that is only a walk and so no help to be given.
    fn walk_out(&self, _: Position<'_, Self::State>) -> Option<Vec<Move>> {
        None
    }

    /// The crux of what a winning route does after turn `from`. `None` in a level that is only a way to find.
    ///
    /// `is_proven` says whether the route is known to be the best.
    fn idea(route: &Playthrough<Self>, from: usize, is_proven: bool) -> Option<Idea>;
}

pub struct News {
    pub text: String,
    pub kind: NewsKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NewsKind {
    /// It happens on most moves, so a screen which shows it need not say it too.
    Routine,
    Notable,
    Unwelcome,
}

impl News {
    pub(crate) fn routine(text: impl Into<String>) -> Self {
        Self { text: text.into(), kind: NewsKind::Routine }
    }

    pub(crate) fn notable(text: impl Into<String>) -> Self {
        Self { text: text.into(), kind: NewsKind::Notable }
    }

    pub(crate) fn unwelcome(text: impl Into<String>) -> Self {
        Self { text: text.into(), kind: NewsKind::Unwelcome }
    }
}
