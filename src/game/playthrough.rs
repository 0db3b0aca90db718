//! Moves from the start of a level, and every state that they passed through.

use std::sync::Arc;

use super::cancel::Cancel;
use super::moves::{MAX_MOVES, Move};
use super::rules::{GameState, Position, Rules, Status};
use super::trail::FirstVisits;
use super::verdict::{Obstacle, Plan, Verdict};

/// Why a move changed nothing. `R` is a game's own reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused<R> {
    #[error(transparent)]
    ByRules(R),
    #[error("the game has already ended")]
    Ended,
    #[error("a run is limited to 2,000,000 moves")]
    TooLong,
}

#[derive(Clone)]
pub struct Playthrough<R: Rules> {
    level: Arc<R>,
    moves: Vec<Move>,
    /// One longer than `moves`: the state after each number of turns.
    states: Vec<R::State>,
    visits: FirstVisits,
}

impl<R: Rules> Playthrough<R> {
    pub fn new(level: impl Into<Arc<R>>) -> Self {
        let level = level.into();
        let start = level.start();
        let mut visits = FirstVisits::default();
        visits.add(start.player(), 0);
        Self { level, moves: Vec::new(), states: vec![start], visits }
    }

    pub fn level(&self) -> &Arc<R> {
        &self.level
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn turns(&self) -> usize {
        self.moves.len()
    }

    /// After `turn` turns.
    pub fn position(&self, turn: usize) -> Position<'_, R::State> {
        Position { state: self.states[turn], turn: turn as u32, trail: self.visits.up_to(turn) }
    }

    pub fn end(&self) -> Position<'_, R::State> {
        self.position(self.turns())
    }

    /// What a move after `turn` turns would lead to. What it would cause is added to `events`.
    pub fn preview(
        &self,
        turn: usize,
        step: Move,
        events: &mut Vec<R::Event>,
    ) -> Result<R::State, Refused<R::Refusal>> {
        if self.states[turn].status() != Status::Playing {
            return Err(Refused::Ended);
        }
        if turn == MAX_MOVES {
            return Err(Refused::TooLong);
        }
        self.level.advance(self.position(turn), step, events).map_err(Refused::ByRules)
    }

    pub fn allows(&self, turn: usize, step: Move) -> bool {
        self.preview(turn, step, &mut Vec::new()).is_ok()
    }

    pub fn is_fatal(&self, turn: usize, step: Move) -> bool {
        self.preview(turn, step, &mut Vec::new()).is_ok_and(GameState::is_fatal)
    }

    /// What the move that led to `turn` caused.
    pub fn events(&self, turn: usize) -> Vec<R::Event> {
        let mut events = Vec::new();
        if let Some(before) = turn.checked_sub(1) {
            // This move was allowed when it was played, so only its events are of interest.
            _ = self.preview(before, self.moves[before], &mut events);
        }
        events
    }

    pub fn play(&mut self, step: Move) -> Result<(), Refused<R::Refusal>> {
        self.branch(self.turns(), step)
    }

    /// Plays a move after `turn` turns, in place of all that followed. A refusal changes nothing.
    pub fn branch(&mut self, turn: usize, step: Move) -> Result<(), Refused<R::Refusal>> {
        let state = self.preview(turn, step, &mut Vec::new())?;
        self.truncate(turn);
        self.visits.add(state.player(), turn + 1);
        self.moves.push(step);
        self.states.push(state);
        Ok(())
    }

    pub fn truncate(&mut self, turn: usize) {
        self.moves.truncate(turn);
        for (later, state) in (turn + 1..).zip(self.states.drain(turn + 1..)) {
            self.visits.take_back(state.player(), later);
        }
    }

    /// The first `turn` turns, and then as many of `moves` as the rules allow.
    pub fn continued(&self, turn: usize, moves: &[Move]) -> Self {
        let mut continued = self.clone();
        continued.truncate(turn);
        for &step in moves {
            if continued.play(step).is_err() {
                break;
            }
        }
        continued
    }

    /// Perfect play from the position after `turn` turns.
    pub fn solve(&self, turn: usize, cancel: &Cancel) -> Verdict {
        let position = self.position(turn);
        match position.state.status() {
            Status::Playing => self.level.solve(position, cancel),
            Status::Won => Verdict::Win(Plan::new(position.tally(), Vec::new(), 0, true)),
            Status::Lost => Verdict::NoWin(Obstacle::Ended),
        }
    }
}
