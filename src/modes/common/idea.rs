//! The crux of a win, which a hint gives before it gives a move.

use std::ops::RangeInclusive;

use crate::game::{GameState, Playthrough, Rules};
use crate::maze::Cell;
use crate::maze::route::distances;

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
    /// Whether the player is to go there, but by some other way than a shortest.
    pub is_roundabout: bool,
}

impl Idea {
    pub(crate) fn new(gist: impl Into<String>, turn: usize) -> Self {
        Self { gist: gist.into(), place: None, turn }
    }

    /// For a place that the player is not sent to.
    pub(crate) fn at(self, action: impl Into<String>, thing: &'static str, cell: Cell) -> Self {
        Self { place: Some(IdeaPlace { action: action.into(), thing, cell, is_roundabout: false }), ..self }
    }

    /// For the place that the player comes to in some turns of a route.
    pub(crate) fn reaching<R: Rules>(
        self,
        action: &str,
        thing: &'static str,
        route: &Playthrough<R>,
        mut turns: RangeInclusive<usize>,
    ) -> Self {
        let level = route.level();
        let player = |turn| route.position(turn).state.player();
        let from = *turns.start();
        let cell = player(*turns.end());
        let passages = level.open_passages(route.position(from));
        let walks = distances(&passages, &[player(from)], |cell| level.course().is_goal(cell));
        let is_roundabout = turns.any(|turn| walks[player(turn)] as usize != turn - from);
        Self { place: Some(IdeaPlace { action: action.into(), thing, cell, is_roundabout }), ..self }
    }
}
