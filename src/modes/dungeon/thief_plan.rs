//! The thief's way ahead, so that the player never has to work it out.

use super::level::Dungeon;
use super::turn::{Event, State, Thief};
use crate::game::{Move, Playthrough};
use crate::maze::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThiefStep {
    pub from: Cell,
    pub way: Direction,
    pub to: Cell,
}

pub struct ThiefPlan {
    /// Every step that he will take, if the player takes nothing and does not catch him.
    pub steps: Vec<ThiefStep>,
    /// The player's steps that take the treasure he is after, each with his step then. `None` is leaving.
    pub exceptions: Vec<(Direction, Option<Direction>)>,
}

impl ThiefPlan {
    /// `None` with no thief, or once the game is over.
    pub fn of(playthrough: &Playthrough<Dungeon>, turn: usize) -> Option<Self> {
        let state = playthrough.position(turn).state;
        state.thief.filter(|_| state.outcome.is_none())?;
        let steps: Vec<ThiefStep> = steps_ahead(playthrough.level(), state).collect();
        let step = steps.first().map(|step| step.way);
        let exception = |players_step| {
            let mut events = Vec::new();
            playthrough.preview(turn, Move::Step(players_step), &mut events).ok()?;
            let reply = events.into_iter().find_map(|event| match event {
                Event::ThiefStepped { way } => Some(Some(way)),
                Event::ThiefLeft { .. } => Some(None),
                _ => None,
            })?;
            (reply != step).then_some((players_step, reply))
        };
        Some(Self { steps, exceptions: Direction::ALL.into_iter().filter_map(exception).collect() })
    }

    /// `None` if he is about to leave with his sack.
    pub fn next_way(&self) -> Option<Direction> {
        self.steps.first().map(|step| step.way)
    }

    /// He leaves after this many more of the player's moves. The last of them can still catch him.
    pub fn leaves_in(&self) -> usize {
        self.steps.len() + 1
    }
}

/// None at all with no thief.
pub(super) fn steps_ahead(dungeon: &Dungeon, state: State) -> impl Iterator<Item = ThiefStep> {
    let mut thief = state.thief.map(Thief::cell);
    let mut hoards_taken = state.hoards_taken;
    std::iter::from_fn(move || {
        let from = thief?;
        let (way, to) = dungeon.thief_step(from, hoards_taken)?;
        hoards_taken |= dungeon.hoard_bit(to);
        thief = Some(to);
        Some(ThiefStep { from, way, to })
    })
}
