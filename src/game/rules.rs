//! The contract between a mode and everything that is written once for all modes.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Aim, Cancel, Move, Tally, Verdict};
use crate::maze::{Cell, Course};

/// A level together with the rules of its mode.
pub trait Rules: Send + Sync {
    fn course(&self) -> &Course;

    fn aim(&self) -> Aim;

    /// What first entering a cell adds to the score.
    fn worth(&self, cell: Cell) -> u32;

    /// The most moves that a game may take.
    fn limit(&self) -> Option<u32>;

    fn begin(&self) -> State;

    /// The one way to move. It is never called once the game has ended.
    fn step(&self, from: Position<'_>, step: Move, events: &mut Vec<Event>) -> Result<State, Refusal>;

    /// Perfect play from a position. It is never called once the game has ended.
    fn solve(&self, from: Position<'_>, cancel: &Cancel) -> Verdict;
}

/// The part of a game that changes each turn.
///
/// What has been picked up is left out, because it follows from the cells visited. That keeps a state a
/// few words long on any level, so every turn's state can be kept and undo is only an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub player: Cell,
    pub turn: u32,
    pub score: u32,
    pub foe: Option<Foe>,
    pub outcome: Option<Outcome>,
}

impl State {
    pub fn at(player: Cell) -> Self {
        Self { player, turn: 0, score: 0, foe: None, outcome: None }
    }

    pub fn tally(self) -> Tally {
        Tally { score: self.score, moves: self.turn }
    }

    pub fn is_won(self) -> bool {
        self.outcome == Some(Outcome::Won)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foe {
    pub cell: Cell,
    /// The turns that it has still to miss.
    pub frozen: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    Eaten,
    OutOfTime,
    BoxedIn,
}

/// A state, and the cells visited on the way to it.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub state: State,
    pub(super) first_visits: &'a FxHashMap<Cell, u32>,
}

impl Position<'_> {
    /// The turn on which the player first stood on a cell, if that has happened yet.
    pub fn first_visit(self, cell: Cell) -> Option<u32> {
        self.first_visits.get(&cell).copied().filter(|&turn| turn <= self.state.turn)
    }

    pub fn has_visited(self, cell: Cell) -> bool {
        self.first_visit(cell).is_some()
    }

    /// Each cell visited so far, in no particular order.
    pub fn visited(self) -> impl Iterator<Item = Cell> {
        self.first_visits.iter().filter(move |&(_, &turn)| turn <= self.state.turn).map(|(&cell, _)| cell)
    }
}

/// Something that a move caused, for the screen to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Collected(u32),
    Unlocked,
    Froze,
    FoeEntered(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a wall is in the way")]
    Wall,
    #[error("a block is in the way")]
    Block,
    #[error("that is the edge of the maze")]
    Edge,
    #[error("no cell may be entered twice")]
    Visited,
    #[error("the exit is locked until you have the key")]
    Locked,
    #[error("there is no waiting in this game")]
    NoWaiting,
    #[error("the game has already ended")]
    Ended,
    #[error("a run is limited to 2,000,000 moves")]
    TooLong,
}
