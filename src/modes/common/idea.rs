//! The crux of a win, which a hint gives before it gives a move.

use crate::game::{GameState, Playthrough, Rules};
use crate::maze::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    /// A sentence with no place and no direction in it.
    pub gist: String,
    pub place: Option<IdeaPlace>,
    /// The turn by which the route has carried it out.
    pub turn: usize,
}

/// Such as "Get the dragon to smash" this "wall".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdeaPlace {
    pub action: String,
    pub thing: &'static str,
    pub cell: Cell,
}

impl Idea {
    pub(crate) fn new(gist: impl Into<String>, turn: usize) -> Self {
        Self { gist: gist.into(), place: None, turn }
    }

    pub(crate) fn at(self, action: impl Into<String>, thing: &'static str, cell: Cell) -> Self {
        Self { place: Some(IdeaPlace { action: action.into(), thing, cell }), ..self }
    }

    /// The first that says more than the route's move after turn `from`, or else the first of all.
    pub(crate) fn most_telling<R: Rules>(
        route: &Playthrough<R>,
        from: usize,
        ideas: impl IntoIterator<Item = Self>,
    ) -> Option<Self> {
        let next_cell = route.position(from + 1).state.player();
        let is_the_next_move = |idea: &Self| {
            idea.turn == from + 1 && idea.place.as_ref().is_some_and(|place| place.cell == next_cell)
        };
        let mut ideas = ideas.into_iter();
        let first = ideas.next()?;
        if !is_the_next_move(&first) {
            return Some(first);
        }
        ideas.find(|idea| !is_the_next_move(idea)).or(Some(first))
    }
}
