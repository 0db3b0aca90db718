//! How a dungeon stands, and one move in it, as both play and search take it.

use std::borrow::Cow;

use super::level::Dungeon;
use super::placed::{Bridge, Flask};
use crate::game::{GameState, Move, Position, Status};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Direction, Maze};
use crate::modes::common::outcome::{Outcome, status_of};
use crate::modes::common::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub player: Cell,
    pub haul: u32,
    /// The moves that the torch has left, if there is one.
    pub light: Option<u32>,
    pub thief: Option<Thief>,
    /// A bit for each treasure cave that is empty now, in a dungeon with pieces. Any other may have a million
    /// caves, and there the player's trail says which are empty.
    pub(super) hoards_taken: u32,
    pub(super) flasks_taken: u8,
    pub(super) bridges_fallen: u8,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Thief {
    pub(super) cell: u16,
    /// The worth of all that he has taken.
    pub sack: u16,
}

impl Thief {
    pub fn cell(self) -> Cell {
        self.cell.into()
    }
}

/// All of a state but its light and outcome, in two words, which are quicker to hash than each field.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Situation(u64, u64);

impl State {
    pub(super) fn first(dungeon: &Dungeon) -> Self {
        let start = dungeon.course().start;
        Self {
            player: start,
            haul: dungeon.worth(start),
            light: dungeon.torch,
            thief: dungeon.pieces().thief.map(|cell| Thief { cell: cell as u16, sack: 0 }),
            hoards_taken: dungeon.hoard_bit(start),
            flasks_taken: 0,
            bridges_fallen: 0,
            outcome: None,
        }
    }

    pub(super) fn situation(self) -> Situation {
        let thief = self.thief.map_or(u32::MAX, |thief| u32::from(thief.cell) << 16 | u32::from(thief.sack));
        let taken = self.hoards_taken << 8 | u32::from(self.flasks_taken);
        let place = (self.player as u32) << 8 | u32::from(self.bridges_fallen);
        let word = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        Situation(word(thief, taken), word(self.haul, place))
    }

    /// With an empty sack.
    pub(super) fn with_the_thief_on(self, cell: Cell) -> Self {
        Self { thief: Some(Thief { cell: cell as u16, sack: 0 }), ..self }
    }

    pub(super) fn has_the_thief_on(self, cell: Cell) -> bool {
        self.thief.is_some_and(|thief| thief.cell() == cell)
    }

    pub fn flasks_left(self, dungeon: &Dungeon) -> impl Iterator<Item = Flask> {
        let flasks = dungeon.pieces().flasks.iter().enumerate();
        flasks.filter(move |(index, _)| self.flasks_taken & (1 << index) == 0).map(|(_, &flask)| flask)
    }

    /// The light that is left and all the oil, in moves. With no torch it is more than any walk.
    pub(super) fn light_with_oil(self, dungeon: &Dungeon) -> u32 {
        let oil: u32 = self.flasks_left(dungeon).map(|flask| flask.oil).sum();
        self.light.unwrap_or(u32::MAX).saturating_add(oil).min(UNREACHED - 1)
    }

    pub fn oil_at(self, dungeon: &Dungeon, cell: Cell) -> Option<u32> {
        self.flasks_left(dungeon).find(|flask| flask.cave == cell).map(|flask| flask.oil)
    }

    pub fn has_fallen(self, dungeon: &Dungeon, cell: Cell, way: Direction) -> bool {
        self.bridges_fallen & dungeon.bridge_bit(cell, way) != 0
    }

    pub fn fallen_bridges(self, dungeon: &Dungeon) -> impl Iterator<Item = Bridge> {
        let bridges = dungeon.pieces().bridges.iter().copied();
        bridges.filter(move |bridge| self.has_fallen(dungeon, bridge.from, bridge.way))
    }

    /// Where a passage leads, unless it has fallen.
    pub fn step(self, dungeon: &Dungeon, cell: Cell, way: Direction) -> Option<Cell> {
        dungeon.course().maze.step(cell, way).filter(|_| !self.has_fallen(dungeon, cell, way))
    }

    /// Without the bridges that have fallen.
    pub(super) fn maze(self, dungeon: &Dungeon) -> Cow<'_, Maze> {
        let mut maze = Cow::Borrowed(&dungeon.course().maze);
        for bridge in self.fallen_bridges(dungeon) {
            maze.to_mut().close(bridge.from, bridge.way);
        }
        maze
    }

    /// To every location, through no End, if no more bridges fall.
    pub(super) fn walks_from(self, dungeon: &Dungeon, location: Cell) -> Cow<'_, [u32]> {
        if self.bridges_fallen == 0 {
            dungeon.walks_from(location)
        } else {
            Cow::Owned(distances(&self.maze(dungeon), &[location], |cell| dungeon.course().is_goal(cell)))
        }
    }

    /// From each location to the nearest End, if no more bridges fall.
    pub(super) fn walks_to_end(self, dungeon: &Dungeon) -> Cow<'_, [u32]> {
        if self.bridges_fallen == 0 {
            Cow::Borrowed(dungeon.walks_to_end())
        } else {
            Cow::Owned(distances(&self.maze(dungeon), dungeon.course().goals(), |_| false))
        }
    }
}

impl Dungeon {
    /// The worth that is still to be taken from a location.
    pub fn treasure_left(&self, position: Position<'_, State>, location: Cell) -> u32 {
        self.worth_left(position.state, |cell| position.trail.contains(cell), location)
    }

    pub(super) fn worth_left(&self, state: State, has_visited: impl Fn(Cell) -> bool, location: Cell) -> u32 {
        let worth = self.worth(location);
        let is_taken = || {
            if self.has_pieces() {
                state.hoards_taken & self.hoard_bit(location) != 0
            } else {
                has_visited(location)
            }
        };
        if worth > 0 && is_taken() { 0 } else { worth }
    }
}

impl GameState for State {
    fn player(self) -> Cell {
        self.player
    }

    fn score(self) -> u32 {
        self.haul
    }

    fn status(self) -> Status {
        status_of(self.outcome)
    }
}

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

/// `has_visited` says where the player had been before this move. A dungeon with pieces never asks it.
// Inlined, it spares a search the copying of each state.
#[inline(always)]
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

    #[inline(always)]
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
