//! A dungeon as the hopeful player sees it: the richer the better, while the best haul may still be had.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::level::Dungeon;
use super::turn::{Situation, State, take_turn};
use crate::game::{self, Cancel, GameState, HopefulView, Move, Status, Tried};
use crate::maze::Cell;

impl Dungeon {
    /// `best` is its proven best haul. `None` if that is not found within `most` positions.
    pub fn effort(&self, best: u32, most: u32, cancel: &Cancel) -> Option<u32> {
        let hoards = hoards_worth_a_thought(self);
        if hoards.len() > u64::BITS as usize {
            return None;
        }
        game::effort(View { dungeon: self, best, hoards, walks: FxHashMap::default() }, most, cancel)
    }
}

/// A dungeon with no pieces may have any number of treasure caves, but only a few in reach if its best is proven.
fn hoards_worth_a_thought(dungeon: &Dungeon) -> Vec<Cell> {
    let hoards = dungeon.hoards().map(|(cave, _)| cave);
    if dungeon.has_pieces() {
        return hoards.collect();
    }
    let from_start = dungeon.walks_from(dungeon.course().start);
    let reach = State::first(dungeon).light_with_oil(dungeon);
    hoards.filter(|&cave| from_start[cave] + dungeon.walks_to_end()[cave] <= reach).collect()
}

struct View<'a> {
    dungeon: &'a Dungeon,
    best: u32,
    hoards: Vec<Cell>,
    /// For each set of fallen bridges that has been met.
    walks: FxHashMap<u8, Walks<'a>>,
}

/// From every location, through no End.
struct Walks<'a> {
    to_end: Cow<'a, [u32]>,
    to_hoards: Vec<Cow<'a, [u32]>>,
}

#[derive(Clone, Copy)]
struct Position {
    state: State,
    /// A bit for each of the view's hoards that the player has taken, in a dungeon whose state does not keep them.
    taken: u64,
}

impl View<'_> {
    fn bit(&self, cell: Cell) -> u64 {
        if self.dungeon.has_pieces() {
            return 0;
        }
        self.hoards.iter().position(|&cave| cave == cell).map_or(0, |index| 1 << index)
    }

    /// What the player can see is still possible. `None` with no End in reach.
    fn hope(&mut self, Position { state, taken }: Position) -> Option<u32> {
        let Self { dungeon, hoards, walks, .. } = self;
        let Walks { to_end, to_hoards } = walks.entry(state.bridges_fallen).or_insert_with(|| Walks {
            to_end: state.walks_to_end(dungeon),
            to_hoards: hoards.iter().map(|&cave| state.walks_from(dungeon, cave)).collect(),
        });
        let reach = state.light_with_oil(dungeon);
        if to_end[state.player] > reach {
            return None;
        }
        let mut hope = state.haul + state.thief.map_or(0, |thief| thief.sack.into());
        for (index, &cave) in hoards.iter().enumerate() {
            if state.thief.is_some() || to_hoards[index][state.player] + to_end[cave] <= reach {
                hope += dungeon.worth_left(state, |_| taken & (1 << index) != 0, cave);
            }
        }
        Some(hope)
    }
}

impl HopefulView for View<'_> {
    type Position = Position;
    type Identity = (Situation, u64);

    fn start(&self) -> Position {
        let state = State::first(self.dungeon);
        Position { state, taken: self.bit(state.player) }
    }

    fn try_move(&self, from: &Position, step: Move) -> Tried<Position> {
        let has_visited = |cell| from.taken & self.bit(cell) != 0;
        let Ok(state) = take_turn(self.dungeon, from.state, has_visited, step, |_| {}) else {
            return Tried::LeadsNowhere;
        };
        match state.status() {
            Status::Won if state.haul == self.best => Tried::Solves,
            Status::Playing => Tried::LeadsTo(Position { state, taken: from.taken | self.bit(state.player) }),
            Status::Won | Status::Lost => Tried::LeadsNowhere,
        }
    }

    fn identity(position: &Position) -> (Situation, u64) {
        (position.state.situation(), position.taken)
    }

    fn moves_to_spare(position: &Position) -> u32 {
        position.state.light.unwrap_or(0)
    }

    fn promise(&mut self, position: &Position) -> Option<u32> {
        let hope = self.hope(*position)?;
        (hope >= self.best).then_some(position.state.haul)
    }
}
