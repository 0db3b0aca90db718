//! A dragon maze as the hopeful player sees it: the shorter the walk that is left, the better.

use super::level::DragonMaze;
use super::solve::WalkLeft;
use super::tile::Tile;
use super::turn::{DragonState, State, take_turn};
use crate::game::{self, Cancel, GameState, HopefulView, Move, Status, Tried};

/// Whatever the time limit. `None` with no escape within `most` positions.
pub(super) fn effort(maze: &DragonMaze, walk_left: &WalkLeft, most: u32, cancel: &Cancel) -> Option<u32> {
    if walk_left.is_walled_in(State::first(maze)) {
        return None;
    }
    game::effort(View { maze, walk_left }, most, cancel)
}

impl DragonMaze {
    pub fn effort(&self, most: u32, cancel: &Cancel) -> Option<u32> {
        effort(self, &WalkLeft::new(self), most, cancel)
    }
}

struct View<'a> {
    maze: &'a DragonMaze,
    walk_left: &'a WalkLeft,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    state: State,
    /// A bit for each orb that is taken in a maze with no dragon, where the state does not keep them.
    idle_orbs_taken: u32,
}

impl HopefulView for View<'_> {
    type Position = Position;
    type Identity = Position;

    fn start(&self) -> Position {
        Position { state: State::first(self.maze), idle_orbs_taken: 0 }
    }

    #[inline]
    fn try_move(&self, from: &Position, step: Move) -> Tried<Position> {
        let Ok(state) = take_turn(self.maze, from.state, step, |_| {}) else { return Tried::LeadsNowhere };
        let mut idle_orbs_taken = from.idle_orbs_taken;
        if state.tile(self.maze, state.player()) == Tile::Orb {
            let orb = self.maze.orbs.partition_point(|&earlier| earlier < state.player());
            idle_orbs_taken |= 1_u32.unbounded_shl(orb as u32);
        }
        match state.status() {
            Status::Won => Tried::Solves,
            Status::Playing => Tried::LeadsTo(Position { state, idle_orbs_taken }),
            Status::Lost => Tried::LeadsNowhere,
        }
    }

    /// Why a dragon misses turns makes no difference to the game.
    fn identity(position: &Position) -> Position {
        let dragons = position.state.dragons.map(DragonState::as_if_frozen);
        Position { state: State { dragons, ..position.state }, ..*position }
    }

    fn promise(&mut self, position: &Position) -> Option<u32> {
        Some(u32::MAX - self.walk_left.from(position.state))
    }
}
