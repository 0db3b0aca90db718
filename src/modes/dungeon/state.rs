//! How a dungeon stands between two moves.

use std::borrow::Cow;

use super::level::Dungeon;
use super::pieces::Flask;
use crate::game::{GameState, Position, Status};
use crate::maze::route::distances;
use crate::maze::{Cell, Direction, Maze};
use crate::modes::outcome::{Outcome, status_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub fn flasks_left(self, dungeon: &Dungeon) -> impl Iterator<Item = Flask> {
        let flasks = dungeon.pieces().flasks.iter().enumerate();
        flasks.filter(move |(index, _)| self.flasks_taken & (1 << index) == 0).map(|(_, &flask)| flask)
    }

    pub fn oil_at(self, dungeon: &Dungeon, cell: Cell) -> Option<u32> {
        self.flasks_left(dungeon).find(|flask| flask.cave == cell).map(|flask| flask.oil)
    }

    pub fn has_fallen(self, dungeon: &Dungeon, cell: Cell, way: Direction) -> bool {
        self.bridges_fallen & dungeon.bridge_bit(cell, way) != 0
    }

    /// Where a passage leads, unless it has fallen.
    pub fn step(self, dungeon: &Dungeon, cell: Cell, way: Direction) -> Option<Cell> {
        dungeon.course().maze.step(cell, way).filter(|_| !self.has_fallen(dungeon, cell, way))
    }

    /// Without the bridges that have fallen.
    pub(super) fn maze(self, dungeon: &Dungeon) -> Cow<'_, Maze> {
        let mut maze = Cow::Borrowed(&dungeon.course().maze);
        for bridge in &dungeon.pieces().bridges {
            if self.has_fallen(dungeon, bridge.from, bridge.way) {
                maze.to_mut().close(bridge.from, bridge.way);
            }
        }
        maze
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
    pub fn lying(&self, position: Position<'_, State>, location: Cell) -> u32 {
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
