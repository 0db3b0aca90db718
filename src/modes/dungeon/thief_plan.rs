//! The thief's next step, so that the player never has to work it out.

use super::level::Dungeon;
use super::turn::Event;
use crate::game::{Move, Playthrough};
use crate::maze::Direction;

/// A step of `None` is leaving with his sack.
pub struct ThiefPlan {
    pub step: Option<Direction>,
    /// The player's steps that take the treasure he is after, each with his step then.
    pub exceptions: Vec<(Direction, Option<Direction>)>,
}

impl ThiefPlan {
    /// `None` with no thief, or once the game is over.
    pub fn of(playthrough: &Playthrough<Dungeon>, turn: usize) -> Option<Self> {
        let state = playthrough.position(turn).state;
        let thief = state.thief.filter(|_| state.outcome.is_none())?;
        let step = playthrough.level().thief_step(thief.cell(), state.hoards_taken).map(|(way, _)| way);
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
        Some(Self { step, exceptions: Direction::ALL.into_iter().filter_map(exception).collect() })
    }
}
