//! A line of play: moves, and every position that they passed through.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Cancel, Event, MAX_MOVES, Move, Plan, Position, Refusal, Rules, State, Verdict};
use crate::maze::Cell;

/// Why a string of moves cannot be played. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("move {number} is {letter:?}, but the moves are N, E, S, W and Z (wait)")]
    Unknown { number: usize, letter: char },
    #[error("move {number} ({letter}) is refused: {refusal}")]
    Refused { number: usize, letter: char, refusal: Refusal },
    #[error("there are more moves than the limit of 2,000,000")]
    TooMany,
}

#[derive(Clone)]
pub struct Line {
    rules: Arc<dyn Rules>,
    moves: Vec<Move>,
    /// One longer than `moves`: the state after each number of turns.
    states: Vec<State>,
    first_visits: FxHashMap<Cell, u32>,
}

impl Line {
    pub fn new(rules: Arc<dyn Rules>) -> Self {
        let start = rules.begin();
        let first_visits = FxHashMap::from_iter([(start.player, 0)]);
        Self { rules, moves: Vec::new(), states: vec![start], first_visits }
    }

    /// Plays moves written as letters. White space between them is ignored.
    pub fn from_letters(rules: Arc<dyn Rules>, letters: &str) -> Result<Self, BadMove> {
        let letters = letters.chars().filter(|letter| !letter.is_whitespace());
        if letters.clone().nth(MAX_MOVES).is_some() {
            return Err(BadMove::TooMany);
        }
        let mut line = Self::new(rules);
        for (number, letter) in (1..).zip(letters) {
            let step = Move::from_letter(letter).ok_or(BadMove::Unknown { number, letter })?;
            line.play(step).map_err(|refusal| BadMove::Refused { number, letter: step.letter(), refusal })?;
        }
        Ok(line)
    }

    pub fn rules(&self) -> &Arc<dyn Rules> {
        &self.rules
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn turns(&self) -> usize {
        self.moves.len()
    }

    pub fn states(&self) -> &[State] {
        &self.states
    }

    pub fn end(&self) -> State {
        self.states[self.turns()]
    }

    pub fn position(&self, turn: usize) -> Position<'_> {
        Position { state: self.states[turn], first_visits: &self.first_visits }
    }

    /// What a move after `turn` turns would do.
    pub fn consider(&self, turn: usize, step: Move) -> Result<(State, Vec<Event>), Refusal> {
        if self.states[turn].outcome.is_some() {
            return Err(Refusal::Ended);
        }
        if turn == MAX_MOVES {
            return Err(Refusal::TooLong);
        }
        let mut events = Vec::new();
        Ok((self.rules.step(self.position(turn), step, &mut events)?, events))
    }

    /// What the move that led to `turn` caused.
    pub fn events(&self, turn: usize) -> Vec<Event> {
        let replayed = turn.checked_sub(1).and_then(|before| self.consider(before, self.moves[before]).ok());
        replayed.map(|(_, events)| events).unwrap_or_default()
    }

    pub fn play(&mut self, step: Move) -> Result<(), Refusal> {
        self.branch(self.turns(), step)
    }

    /// Plays a move after `turn` turns, in place of all that followed. A refusal changes nothing.
    pub fn branch(&mut self, turn: usize, step: Move) -> Result<(), Refusal> {
        let (state, _) = self.consider(turn, step)?;
        self.truncate(turn);
        self.first_visits.entry(state.player).or_insert(state.turn);
        self.moves.push(step);
        self.states.push(state);
        Ok(())
    }

    pub fn truncate(&mut self, turn: usize) {
        self.moves.truncate(turn);
        for state in self.states.drain(turn + 1..) {
            if self.first_visits.get(&state.player) == Some(&state.turn) {
                self.first_visits.remove(&state.player);
            }
        }
    }

    /// The first `turn` turns of this line, and then as many of `moves` as the rules allow.
    pub fn continued(&self, turn: usize, moves: &[Move]) -> Self {
        let mut line = self.clone();
        line.truncate(turn);
        for &step in moves {
            if line.play(step).is_err() {
                break;
            }
        }
        line
    }

    /// Perfect play from the position after `turn` turns.
    pub fn solve(&self, turn: usize, cancel: &Cancel) -> Verdict {
        match self.states[turn] {
            state if state.is_won() => Verdict::Win(Plan::new(state, Vec::new(), 0, true)),
            state if state.outcome.is_some() => Verdict::HOPELESS,
            _ => self.rules.solve(self.position(turn), cancel),
        }
    }
}
