//! What the solvers tell an author of a draft.

use super::draft::Draft;
use crate::game::{Cancel, Tally, Verdict};
use crate::modes::any::level::{Measure, Puzzle};

/// A grid may be paved with plates, and each costs a whole solve.
const MOST_REMOVALS_TRIED: usize = 48;

#[derive(Clone)]
pub struct Appraisal {
    pub verdict: Verdict,
    /// `None` with no win.
    pub measure: Option<Measure>,
    pub effort: Option<u32>,
}

impl Appraisal {
    pub fn of(puzzle: &Puzzle, cancel: &Cancel) -> Self {
        let appraisal = Self::without_effort(puzzle, cancel);
        let effort = appraisal.verdict.plan().and_then(|_| puzzle.effort(&appraisal.verdict, cancel));
        Self { effort, ..appraisal }
    }

    fn without_effort(puzzle: &Puzzle, cancel: &Cancel) -> Self {
        let verdict = puzzle.solve(cancel);
        let measure = verdict.plan().map(|_| puzzle.measure(cancel));
        Self { verdict, measure, effort: None }
    }

    /// What a piece must change to matter. `None` unless that is proven.
    fn essentials(&self) -> Option<(Tally, Option<u32>)> {
        let best = self.verdict.best().filter(|_| self.verdict.is_proven())?;
        let depth = if let Some(Measure::Depth(depth)) = self.measure { depth } else { None };
        Some((best, depth))
    }
}

impl Draft {
    /// A sentence for each piece that makes no difference, and then for each condition of its rung that it misses.
    pub fn remarks(&self, appraisal: &Appraisal, cancel: &Cancel) -> Vec<String> {
        let mut remarks = self.idle_pieces(appraisal, cancel);
        remarks.extend(appraisal.effort.into_iter().flat_map(|effort| self.puzzle().faults(effort, cancel)));
        remarks
    }

    /// Those without which the best and the depth are the same. Each is tried alone, so two that stand in for each other
    /// are both named.
    fn idle_pieces(&self, appraisal: &Appraisal, cancel: &Cancel) -> Vec<String> {
        let Some(essentials) = appraisal.essentials() else { return Vec::new() };
        let mut idle = Vec::new();
        for removal in self.inner().removals().into_iter().take(MOST_REMOVALS_TRIED) {
            if let Ok(without_it) = self.edited(removal.edit)
                && !cancel.is_requested()
                && Appraisal::without_effort(&without_it.puzzle(), cancel).essentials() == Some(essentials)
            {
                idle.push(format!("The {} at {} makes no difference.", removal.name, removal.spot));
            }
        }
        idle.dedup();
        idle
    }
}
