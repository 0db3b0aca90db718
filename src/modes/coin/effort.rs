//! A coin maze as the hopeful player sees it: the richer the better, while the best total may still be had.

use smallvec::{SmallVec, smallvec};

use super::level::CoinMaze;
use super::reach::{PathCells, hope, rough_hope};
use super::turn::{Running, State, first_state, take_turn};
use crate::game::{self, Cancel, GameState, HopefulView, Move, Status, Tried};
use crate::maze::{Cell, set_bits};

impl CoinMaze {
    /// `best` is its proven best total. `None` if that is not found within `most` positions.
    pub fn effort(&self, best: u32, most: u32, cancel: &Cancel) -> Option<u32> {
        game::effort(View { maze: self, best, path_cells: PathCells::new(self.course()) }, most, cancel)
    }
}

struct View<'a> {
    maze: &'a CoinMaze,
    best: u32,
    path_cells: PathCells,
}

/// A bit for each cell. Most mazes fit one word, which needs no memory of its own.
#[derive(Clone, PartialEq, Eq, Hash)]
struct CellSet(SmallVec<[u64; 1]>);

impl CellSet {
    fn contains(&self, cell: Cell) -> bool {
        self.0[cell / 64] & (1 << (cell % 64)) != 0
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let cells_of = |(index, &word): (usize, &u64)| set_bits(word).map(move |bit| 64 * index + bit);
        self.0.iter().enumerate().flat_map(cells_of)
    }

    /// With the cells that the player and the robot stand on.
    fn with(mut self, state: State) -> Self {
        for cell in state.cells() {
            self.0[cell / 64] |= 1 << (cell % 64);
        }
        self
    }
}

struct Position {
    state: State,
    used: CellSet,
}

impl HopefulView for View<'_> {
    type Position = Position;
    type Identity = (Cell, u32, Option<Running>, CellSet);

    fn start(&self) -> Position {
        let state = first_state(self.maze);
        let nothing = CellSet(smallvec![0; self.maze.course().grid().area().div_ceil(64)]);
        Position { state, used: nothing.with(state) }
    }

    fn try_move(&self, from: &Position, step: Move) -> Tried<Position> {
        let Ok(state) = take_turn(self.maze, from.state, |cell| from.used.contains(cell), step, |_| {})
        else {
            return Tried::LeadsNowhere;
        };
        match state.status() {
            Status::Won if state.coins == self.best => Tried::Solves,
            Status::Playing => Tried::LeadsTo(Position { state, used: from.used.clone().with(state) }),
            Status::Won | Status::Lost => Tried::LeadsNowhere,
        }
    }

    fn identity(position: &Position) -> (Cell, u32, Option<Running>, CellSet) {
        let State { player, coins, robot, .. } = position.state;
        (player, coins, robot, position.used.clone())
    }

    fn promise(&mut self, Position { state, used }: &Position) -> Option<u32> {
        if rough_hope(self.maze, *state, |cell| used.contains(cell)) < self.best {
            return None;
        }
        let cells = self.path_cells.find(state.player, used.cells());
        let hope = hope(self.maze, *state, cells, |cell| used.contains(cell));
        (!cells.is_empty() && hope >= self.best).then_some(state.coins)
    }
}
