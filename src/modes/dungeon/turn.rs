//! One move in a dungeon, as both play and search take it.

use super::level::Dungeon;
use super::state::{State, Thief};
use crate::game::Move;
use crate::maze::{Cell, Direction};
use crate::modes::outcome::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    TookGems {
        worth: u32,
    },
    TookOil {
        oil: u32,
    },
    /// It led back this way from where the player is now.
    BridgeFell {
        way: Direction,
    },
    CaughtThief {
        sack: u32,
    },
    ThiefStepped {
        way: Direction,
    },
    ThiefStole {
        cave: Cell,
        worth: u32,
    },
    ThiefLeft {
        cell: Cell,
        sack: u32,
    },
}

impl Event {
    /// Whether it is more than the thief's step, which every move has while he is about.
    pub(super) fn is_notable(self) -> bool {
        !matches!(self, Self::ThiefStepped { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a wall is in the way")]
    Wall,
    #[error("that bridge has fallen")]
    FallenBridge,
    #[error("there is no waiting in this game")]
    NoWaiting,
}

/// `has_visited` says where the player had been before this move. A dungeon with pieces never asks it.
pub(super) fn take_turn(
    dungeon: &Dungeon,
    state: State,
    has_visited: impl Fn(Cell) -> bool,
    step: Move,
    on_event: impl FnMut(Event),
) -> Result<State, Refusal> {
    let mut turn = Turn { dungeon, state, on_event };
    turn.walk(step.direction().ok_or(Refusal::NoWaiting)?)?;
    turn.take_gems(has_visited);
    turn.take_oil();
    turn.catch_thief();
    if dungeon.course().is_goal(turn.state.player) {
        return Ok(State { outcome: Some(Outcome::Won), ..turn.state });
    }
    turn.move_thief();
    turn.catch_thief();
    Ok(State { outcome: turn.loss(), ..turn.state })
}

struct Turn<'a, F> {
    dungeon: &'a Dungeon,
    state: State,
    on_event: F,
}

impl<F: FnMut(Event)> Turn<'_, F> {
    fn walk(&mut self, way: Direction) -> Result<(), Refusal> {
        let from = self.state.player;
        self.state.player = self.dungeon.course().maze.step(from, way).ok_or(Refusal::Wall)?;
        self.state.light = self.state.light.map(|light| light - 1);
        let bridge = self.dungeon.bridge_bit(from, way);
        if self.state.bridges_fallen & bridge != 0 {
            return Err(Refusal::FallenBridge);
        }
        if bridge != 0 {
            self.state.bridges_fallen |= bridge;
            (self.on_event)(Event::BridgeFell { way: way.opposite() });
        }
        Ok(())
    }

    fn take_gems(&mut self, has_visited: impl Fn(Cell) -> bool) {
        let worth = self.dungeon.worth_left(self.state, has_visited, self.state.player);
        if worth > 0 {
            self.state.haul += worth;
            self.state.hoards_taken |= self.dungeon.hoard_bit(self.state.player);
            (self.on_event)(Event::TookGems { worth });
        }
    }

    fn take_oil(&mut self) {
        for (index, flask) in self.dungeon.pieces().flasks.iter().enumerate() {
            if flask.cave == self.state.player && self.state.flasks_taken & (1 << index) == 0 {
                self.state.flasks_taken |= 1 << index;
                self.state.light = self.state.light.map(|light| light.saturating_add(flask.oil));
                (self.on_event)(Event::TookOil { oil: flask.oil });
            }
        }
    }

    fn catch_thief(&mut self) {
        let player = self.state.player;
        if let Some(thief) = self.state.thief.take_if(|thief| thief.cell() == player) {
            self.state.haul += u32::from(thief.sack);
            (self.on_event)(Event::CaughtThief { sack: thief.sack.into() });
        }
    }

    fn move_thief(&mut self) {
        let Some(thief) = self.state.thief.take() else { return };
        let Some((way, cave)) = self.dungeon.thief_step(thief.cell(), self.state.hoards_taken) else {
            return (self.on_event)(Event::ThiefLeft { cell: thief.cell(), sack: thief.sack.into() });
        };
        (self.on_event)(Event::ThiefStepped { way });
        let worth = self.dungeon.worth_left(self.state, |_| false, cave);
        if worth > 0 {
            self.state.hoards_taken |= self.dungeon.hoard_bit(cave);
            (self.on_event)(Event::ThiefStole { cave, worth });
        }
        self.state.thief = Some(Thief { cell: cave as u16, sack: thief.sack + worth as u16 });
    }

    fn loss(&self) -> Option<Outcome> {
        let Self { dungeon, state, .. } = *self;
        let is_shut = |way| state.step(dungeon, state.player, way).is_none();
        if state.light == Some(0) {
            Some(Outcome::OutOfTime)
        } else if state.bridges_fallen != 0 && Direction::ALL.into_iter().all(is_shut) {
            Some(Outcome::BoxedIn)
        } else {
            None
        }
    }
}
