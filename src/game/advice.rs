//! The one question behind a hint, a shown solution and the turn that lost: where was the last win?

use super::cancel::Cancel;
use super::playthrough::Playthrough;
use super::rules::Rules;
use super::verdict::{Plan, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The latest turn from which the game can be won, and perfect play from there.
    WinFrom { turn: usize, plan: Plan },
    /// The level could never be won.
    Hopeless,
    /// The solver ran out of budget.
    Unknown,
}

/// Advice for a player who has played `turn` turns.
pub fn advise<R: Rules>(playthrough: &Playthrough<R>, turn: usize, cancel: &Cancel) -> Advice {
    // Once there is no win there is never one again, so the boundary can be found by halving.
    let mut advice = Advice::Hopeless;
    let mut untried = 0..turn + 1;
    // The present turn comes first, because it can usually be won from.
    let mut probe = turn;
    while !untried.is_empty() {
        match playthrough.solve(probe, cancel) {
            Verdict::Win(plan) => {
                advice = Advice::WinFrom { turn: probe, plan };
                untried.start = probe + 1;
            }
            Verdict::NoWin(_) => untried.end = probe,
            Verdict::Unknown => return Advice::Unknown,
        }
        probe = untried.start.midpoint(untried.end);
    }
    advice
}
