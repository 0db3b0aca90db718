//! The contract between a game and everything that is written once for all games.

use std::error::Error;

use super::cancel::Cancel;
use super::moves::Move;
use super::trail::Trail;
use super::verdict::{Aim, Tally, Verdict};
use crate::maze::{Cell, Course, Maze};

/// A level together with the rules of its game.
pub trait Rules: Clone {
    /// What changes from turn to turn. Every turn's is kept, so it should be a few words long.
    type State: GameState;
    /// Something that a move caused.
    type Event: Copy;
    /// Why a move is not allowed.
    type Refusal: Error;

    fn course(&self) -> &Course;

    fn aim(&self) -> Aim;

    fn start(&self) -> Self::State;

    /// The one way to move. It is never called once the game has ended.
    fn advance(
        &self,
        from: Position<'_, Self::State>,
        step: Move,
        events: &mut Vec<Self::Event>,
    ) -> Result<Self::State, Self::Refusal>;

    /// Perfect play from a position. It is never called once the game has ended.
    fn solve(&self, from: Position<'_, Self::State>, cancel: &Cancel) -> Verdict;

    /// The passages that the player could take, as things stand.
    fn open_passages(&self, at: Position<'_, Self::State>) -> Maze;

    /// Whether a player who is dashing along a corridor would want to stop and look.
    fn stops_a_dash(_: Self::Event) -> bool {
        false
    }

    /// Whether it shuts the way back, so that a dash must stop before the step that causes it.
    fn cannot_be_taken_back(_: Self::Event) -> bool {
        false
    }
}

/// All that is known of a state outside its own game.
pub trait GameState: Copy {
    fn player(self) -> Cell;

    fn score(self) -> u32;

    fn status(self) -> Status;

    /// Whether the player has been struck down. Such a step is marked beforehand, and no dash takes it.
    fn is_fatal(self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A state, and how the game came to it.
#[derive(Clone, Copy)]
pub struct Position<'a, S> {
    pub state: S,
    /// The turns played so far.
    pub turn: u32,
    pub trail: Trail<'a>,
}

impl<S: GameState> Position<'_, S> {
    pub fn tally(self) -> Tally {
        Tally { score: self.state.score(), moves: self.turn }
    }
}
