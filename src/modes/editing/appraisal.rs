//! What the solvers tell an author of a draft.

use super::draft::Draft;
use crate::game::{Cancel, Rung, Tally, Verdict};
use crate::maze::{Cell, Spot};
use crate::modes::any::level::{Measure, Puzzle};
use crate::modes::dragon;

/// A grid may be paved with plates, and each costs a whole solve.
const MOST_REMOVALS_TRIED: usize = 48;

#[derive(Clone)]
pub struct Appraisal {
    pub verdict: Verdict,
    /// `None` with no win.
    pub measure: Option<Measure>,
    pub rung: Option<Rung>,
}

/// A piece without which the best and the depth are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IdlePiece {
    pub name: &'static str,
    pub spot: Spot,
}

/// A single change that makes a dragon maze harder.
#[derive(Clone)]
pub struct HarderDraft {
    pub draft: Draft,
    /// Such as "Wall at 3,4".
    pub change: String,
    /// Those that differ.
    pub cells: Vec<Cell>,
    pub depth: u32,
    pub par: u32,
}

impl Appraisal {
    pub fn of(puzzle: &Puzzle, cancel: &Cancel) -> Self {
        let appraisal = Self::without_rung(puzzle, cancel);
        Self { rung: puzzle.rung(&appraisal.verdict, cancel), ..appraisal }
    }

    fn without_rung(puzzle: &Puzzle, cancel: &Cancel) -> Self {
        let verdict = puzzle.solve(cancel);
        let measure = verdict.plan().map(|_| puzzle.measure(cancel));
        Self { verdict, measure, rung: None }
    }

    /// What a piece must change to matter. `None` unless that is proven.
    fn essentials(&self) -> Option<(Tally, Option<u32>)> {
        let best = self.verdict.best().filter(|_| self.verdict.is_proven())?;
        let depth = if let Some(Measure::Depth(depth)) = self.measure { depth } else { None };
        Some((best, depth))
    }
}

impl Draft {
    /// Each is tried alone, so two that stand in for each other are both named.
    pub fn idle_pieces(&self, appraisal: &Appraisal, cancel: &Cancel) -> Vec<IdlePiece> {
        let Some(essentials) = appraisal.essentials() else { return Vec::new() };
        let mut idle = Vec::new();
        for removal in self.removals().into_iter().take(MOST_REMOVALS_TRIED) {
            let piece = IdlePiece { name: removal.name, spot: removal.spot };
            if let Ok(without_it) = self.edited(removal.edit)
                && !cancel.is_requested()
                && Appraisal::without_rung(&without_it.puzzle(), cancel).essentials() == Some(essentials)
            {
                idle.push(piece);
            }
        }
        idle.dedup();
        idle
    }

    /// The best few, the hardest first. Only a dragon maze has any.
    pub fn harder_drafts(&self, cancel: &Cancel) -> Vec<HarderDraft> {
        let Puzzle::Dragon(maze) = self.puzzle() else { return Vec::new() };
        let as_draft = |harder: dragon::Harder| HarderDraft {
            change: harder.change.words(&maze),
            cells: harder.change.cells(),
            depth: harder.depth,
            par: harder.par,
            draft: self.with_puzzle(&harder.maze.into()),
        };
        dragon::harder_mazes(&maze, cancel).into_iter().map(as_draft).collect()
    }
}
