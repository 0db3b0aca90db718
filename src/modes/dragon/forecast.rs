//! What each dragon would do after a move, so that the player never has to work it out.

use super::level::DragonMaze;
use super::turn::{DragonState, Event, State, Stun};
use crate::game::{GameState, Move, Playthrough};
use crate::maze::{Cell, Direction};
use crate::modes::common::outcome::Outcome;

/// What one allowed move would lead to.
pub struct Forecast {
    pub step: Move,
    pub outcome: Option<Outcome>,
    /// Of each dragon that is in the game before the move.
    pub replies: Vec<DragonReply>,
}

pub struct DragonReply {
    /// Its place in [`DragonMaze::dragons`].
    pub dragon: usize,
    pub steps: Vec<Direction>,
    /// Where those steps end.
    pub cell: Cell,
    pub deed: Deed,
}

/// The most notable thing that a dragon does, or has done to it, in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Eats,
    IsDrivenOff,
    Smashes,
    Fights,
    SwapsGates,
    Walks,
    Misses(Stun),
    IsStuck,
    /// The game ends before it can move.
    IsTooLate,
}

/// For every move that is allowed after `turn` turns.
pub fn forecasts(playthrough: &Playthrough<DragonMaze>, turn: usize) -> Vec<Forecast> {
    let maze = playthrough.level();
    let before = playthrough.position(turn).state;
    let forecast = |step| {
        let mut events = Vec::new();
        let after = playthrough.preview(turn, step, &mut events).ok()?;
        let played = PlayedTurn { maze, after, events };
        let replies = before.dragons().map(|(index, dragon)| played.reply(index, dragon)).collect();
        Some(Forecast { step, outcome: after.outcome, replies })
    };
    Move::ALL.into_iter().filter_map(forecast).collect()
}

struct PlayedTurn<'a> {
    maze: &'a DragonMaze,
    after: State,
    events: Vec<Event>,
}

impl PlayedTurn<'_> {
    fn reply(&self, index: usize, before: DragonState) -> DragonReply {
        let mut cell = before.cell();
        let mut steps = Vec::new();
        for &event in &self.events {
            if let Event::DragonEntered { dragon, cell: entered } = event
                && dragon == index
            {
                steps.extend(self.maze.course().maze.way_between(cell, entered));
                cell = entered;
            }
        }
        let deed = self.notable_deed(index).unwrap_or_else(|| self.plain_deed(index, before, &steps));
        DragonReply { dragon: index, steps, cell, deed }
    }

    fn notable_deed(&self, index: usize) -> Option<Deed> {
        if self.eater() == Some(index) {
            return Some(Deed::Eats);
        }
        let deed_in = |&event: &Event| match event {
            Event::DroveOff { loser, .. } if loser == index => Some(Deed::IsDrivenOff),
            Event::DroveOff { dragon, .. } if dragon == index => Some(Deed::Fights),
            Event::Smashed { dragon, .. } if dragon == index => Some(Deed::Smashes),
            Event::SwappedGates { dragon, .. } if dragon == Some(index) => Some(Deed::SwapsGates),
            _ => None,
        };
        self.events.iter().rev().find_map(deed_in)
    }

    fn plain_deed(&self, index: usize, before: DragonState, steps: &[Direction]) -> Deed {
        let stun = if self.events.contains(&Event::TookOrb) { Some(Stun::Frozen) } else { before.stun() };
        match stun {
            _ if !steps.is_empty() => Deed::Walks,
            _ if self.ends_before_the_move_of(index) => Deed::IsTooLate,
            Some(stun) => Deed::Misses(stun),
            None => Deed::IsStuck,
        }
    }

    fn eater(&self) -> Option<usize> {
        self.after.dragon_on(self.after.player())
    }

    fn ends_before_the_move_of(&self, index: usize) -> bool {
        let no_dragon_moved = self.events.iter().all(|event| event.is_notable());
        let is_eaten_first = self.eater().is_some_and(|eater| eater < index || no_dragon_moved);
        self.after.outcome == Some(Outcome::Won) || is_eaten_first
    }
}
