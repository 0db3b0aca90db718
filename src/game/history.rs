//! Undo, redo and restart.

use std::sync::Arc;

use super::{Line, Move, Refusal, Rules, State};

/// One attempt at a level, from its start or a restart.
#[derive(Clone)]
pub struct Run {
    /// With the moves that can be redone.
    pub line: Line,
    pub assisted: bool,
    /// Given at the run's first ending, so that a later ending replaces it in the records.
    pub name: Option<String>,
}

impl Run {
    pub fn new(line: Line) -> Self {
        Self { line, assisted: false, name: None }
    }
}

/// Every run at a level, and the player's place among them. Undo and redo cross restarts.
#[derive(Clone)]
pub struct History {
    runs: Vec<Run>,
    run: usize,
    turn: usize,
}

impl History {
    pub fn new(rules: Arc<dyn Rules>) -> Self {
        Self { runs: vec![Run::new(Line::new(rules))], run: 0, turn: 0 }
    }

    /// `None` if there is no such place in those runs.
    pub fn resume(runs: Vec<Run>, run: usize, turn: usize) -> Option<Self> {
        (turn <= runs.get(run)?.line.turns()).then_some(Self { runs, run, turn })
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn run_index(&self) -> usize {
        self.run
    }

    pub fn run(&self) -> &Run {
        &self.runs[self.run]
    }

    pub fn run_mut(&mut self) -> &mut Run {
        &mut self.runs[self.run]
    }

    pub fn line(&self) -> &Line {
        &self.run().line
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn state(&self) -> State {
        self.line().states()[self.turn]
    }

    /// The moves that led to the player's place.
    pub fn moves(&self) -> &[Move] {
        &self.line().moves()[..self.turn]
    }

    pub fn play(&mut self, step: Move) -> Result<(), Refusal> {
        self.runs[self.run].line.branch(self.turn, step)?;
        self.runs.truncate(self.run + 1);
        self.turn += 1;
        Ok(())
    }

    /// Returns false if there was nothing to undo.
    pub fn undo(&mut self) -> bool {
        if self.turn > 0 {
            self.turn -= 1;
        } else if self.run > 0 {
            self.run -= 1;
            self.turn = self.line().turns();
        } else {
            return false;
        }
        true
    }

    /// Returns false if there was nothing to redo.
    pub fn redo(&mut self) -> bool {
        if self.turn < self.line().turns() {
            self.turn += 1;
        } else if self.run + 1 < self.runs.len() {
            (self.run, self.turn) = (self.run + 1, 0);
        } else {
            return false;
        }
        true
    }

    /// Returns false if the run had not begun, so that there was nothing to restart.
    pub fn restart(&mut self) -> bool {
        if self.line().turns() == 0 && !self.run().assisted {
            return false;
        }
        let fresh = Run::new(Line::new(self.line().rules().clone()));
        self.runs[self.run].line.truncate(self.turn);
        self.runs.truncate(self.run + 1);
        self.runs.push(fresh);
        (self.run, self.turn) = (self.run + 1, 0);
        true
    }

    /// Goes back within this run. The moves taken back can be redone.
    pub fn rewind(&mut self, turn: usize) {
        self.turn = self.turn.min(turn);
    }

    /// Plays on from a turn of some other line of this level, such as a solution. That assists the run.
    pub fn take_over(&mut self, line: &Line, turn: usize) {
        if !self.line().moves().starts_with(&line.moves()[..turn]) {
            self.run_mut().line = line.continued(turn, &[]);
            self.runs.truncate(self.run + 1);
        }
        self.turn = turn;
        self.run_mut().assisted = true;
    }
}
