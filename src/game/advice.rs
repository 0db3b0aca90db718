//! The one question behind a hint, a shown solution and the turn that lost: where was the last win?

use super::{Cancel, Line, Plan, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The latest turn from which the game can be won, and perfect play from there.
    WinFrom { turn: usize, plan: Plan },
    /// The level could never be won.
    Hopeless,
    /// The solver ran out of budget.
    Unknown,
}

/// Advice for a player who has played `turn` turns of a line.
pub fn advise(line: &Line, turn: usize, cancel: &Cancel) -> Advice {
    // Once there is no win there is never one again, so the boundary can be found by halving.
    let (mut advice, mut first_open, mut first_lost) = (Advice::Hopeless, 0, turn + 1);
    let mut probe = turn;
    while first_open < first_lost {
        match line.solve(probe, cancel) {
            Verdict::Win(plan) => (advice, first_open) = (Advice::WinFrom { turn: probe, plan }, probe + 1),
            Verdict::NoWin { .. } => first_lost = probe,
            Verdict::Unknown => return Advice::Unknown,
        }
        probe = first_open.midpoint(first_lost);
    }
    advice
}
