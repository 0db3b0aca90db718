//! Undo, redo and restart.

use crate::game::{Move, Refused};
use crate::modes::{AnyPlaythrough, Refusal, Standing};
use crate::store::Fingerprint;

/// One attempt at a level, from its start or a restart.
#[derive(Clone)]
pub struct Run {
    /// With the moves that can be redone.
    pub playthrough: AnyPlaythrough,
    pub assisted: bool,
    /// Given at the run's first ending, so that a later ending replaces it in the records.
    pub name: Option<String>,
    /// The moves of its last win that came before any help. Help afterwards takes nothing from that win.
    pub unaided_win: Option<Fingerprint>,
}

impl Run {
    fn new(playthrough: AnyPlaythrough) -> Self {
        Self { playthrough, assisted: false, name: None, unaided_win: None }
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
    pub fn new(start: AnyPlaythrough) -> Self {
        Self::at(start, 0)
    }

    /// One run, at a turn that it reaches.
    pub(super) fn at(playthrough: AnyPlaythrough, turn: usize) -> Self {
        Self { runs: vec![Run::new(playthrough)], run: 0, turn }
    }

    /// The place must be one that those runs reach.
    pub(super) fn resume(runs: Vec<Run>, run: usize, turn: usize) -> Self {
        Self { runs, run, turn }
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

    pub(super) fn run_mut(&mut self) -> &mut Run {
        &mut self.runs[self.run]
    }

    pub fn playthrough(&self) -> &AnyPlaythrough {
        &self.run().playthrough
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn standing(&self) -> Standing {
        self.playthrough().standing(self.turn)
    }

    /// The moves that led to the player's place.
    pub fn moves(&self) -> &[Move] {
        &self.playthrough().moves()[..self.turn]
    }

    pub fn is_assisted(&self) -> bool {
        self.run().assisted && !self.is_at_unaided_win()
    }

    fn is_at_unaided_win(&self) -> bool {
        self.standing().is_won() && self.run().unaided_win == Some(Fingerprint::of_moves(self.moves()))
    }

    /// Remembers the ending at which the player stands, if it is a win that had no help.
    pub(super) fn note_ending(&mut self) {
        if self.standing().is_won() && !self.run().assisted {
            self.run_mut().unaided_win = Some(Fingerprint::of_moves(self.moves()));
        }
    }

    pub fn play(&mut self, step: Move) -> Result<(), Refused<Refusal>> {
        self.runs[self.run].playthrough.branch(self.turn, step)?;
        self.forget_later_runs();
        self.turn += 1;
        Ok(())
    }

    /// Returns false if there was nothing to undo.
    pub fn undo(&mut self) -> bool {
        if self.turn > 0 {
            self.turn -= 1;
        } else if self.run > 0 {
            self.run -= 1;
            self.turn = self.playthrough().turns();
        } else {
            return false;
        }
        true
    }

    /// Returns false if there was nothing to redo.
    pub fn redo(&mut self) -> bool {
        if self.turn < self.playthrough().turns() {
            self.turn += 1;
        } else if self.run + 1 < self.runs.len() {
            self.enter_next_run();
        } else {
            return false;
        }
        true
    }

    /// Returns false if the run had not begun, so that there was nothing to restart.
    pub fn restart(&mut self) -> bool {
        if self.playthrough().turns() == 0 && !self.run().assisted {
            return false;
        }
        self.runs[self.run].playthrough.truncate(self.turn);
        self.forget_later_runs();
        self.runs.push(Run::new(self.playthrough().continued(0, &[])));
        self.enter_next_run();
        true
    }

    /// Goes back within this run. The moves taken back can be redone.
    pub fn rewind(&mut self, turn: usize) {
        self.turn = self.turn.min(turn);
    }

    /// Plays on from a turn of some other playthrough of this level, such as a solution. That assists the run.
    pub fn take_over(&mut self, other: &AnyPlaythrough, turn: usize) {
        if !self.playthrough().moves().starts_with(&other.moves()[..turn]) {
            self.run_mut().playthrough = other.continued(turn, &[]);
            self.forget_later_runs();
        }
        self.turn = turn;
        self.run_mut().assisted = true;
    }

    fn enter_next_run(&mut self) {
        self.run += 1;
        self.turn = 0;
    }

    fn forget_later_runs(&mut self) {
        self.runs.truncate(self.run + 1);
    }
}
