//! What the solvers tell an author of a draft.

use super::draft::Draft;
use crate::game::{Cancel, Rung, Verdict};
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
        let verdict = puzzle.solve(cancel);
        let measure = verdict.plan().map(|_| puzzle.measure(cancel));
        let effort = verdict.plan().and_then(|_| puzzle.effort(&verdict, cancel));
        Self { verdict, measure, effort }
    }

    /// Whether another puzzle is proven to have the same best, measure and rung. The slower tests come last.
    fn holds_for(&self, other: &Puzzle, cancel: &Cancel) -> bool {
        let verdict = other.solve(cancel);
        verdict.is_proven()
            && verdict.best() == self.verdict.best()
            && Some(other.measure(cancel)) == self.measure
            && other.rung(&verdict, cancel) == Some(self.effort.map_or(Rung::HIGHEST, Rung::of_effort))
    }
}

impl Draft {
    /// A sentence for each piece that makes no difference, and then for each condition of its rung that it misses.
    pub fn remarks(&self, appraisal: &Appraisal, cancel: &Cancel) -> Vec<String> {
        let mut remarks = self.idle_pieces(appraisal, cancel);
        remarks.extend(appraisal.effort.into_iter().flat_map(|effort| self.puzzle().faults(effort, cancel)));
        remarks
    }

    /// Each is tried alone, so two that stand in for each other are both named.
    fn idle_pieces(&self, appraisal: &Appraisal, cancel: &Cancel) -> Vec<String> {
        if !appraisal.verdict.plan().is_some_and(|plan| plan.proven) {
            return Vec::new();
        }
        let escapes = straight_escapes(&self.puzzle());
        let mut idle = Vec::new();
        for removal in self.inner().removals().into_iter().take(MOST_REMOVALS_TRIED) {
            if let Ok(without_it) = self.edited(removal.edit).map(|draft| draft.puzzle())
                && !cancel.is_requested()
                && appraisal.holds_for(&without_it, cancel)
                && straight_escapes(&without_it) == escapes
            {
                idle.push(format!("The {} at {} makes no difference.", removal.name, removal.spot));
            }
        }
        idle.dedup();
        idle
    }
}

/// A dragon that eats some shortest walks matters, even if the solvers never take one of those.
fn straight_escapes(puzzle: &Puzzle) -> Option<u128> {
    if let Puzzle::Dragon(maze) = puzzle { Some(maze.straight_escapes()) } else { None }
}
