//! What the solver has said of a game, kept so that it is asked as seldom as can be.

use super::history::History;
use crate::game::{Advice, Cancel, Move, Plan, Verdict};
use crate::modes::AnyPlaythrough;

/// A question for the solver. It owns all that it needs, so it can be answered on another thread.
pub struct Inquiry {
    playthrough: AnyPlaythrough,
    turn: usize,
}

impl Inquiry {
    pub(super) fn about(history: &History) -> Self {
        Self { playthrough: history.playthrough().clone(), turn: moves_in_question(history).len() }
    }

    pub fn answer(&self, cancel: &Cancel) -> Advice {
        self.playthrough.advise(self.turn, cancel)
    }
}

/// After a win there is nothing left to show but the whole solution.
fn moves_in_question(history: &History) -> &[Move] {
    if history.standing().is_won() { &[] } else { history.moves() }
}

/// A plan, and the moves that came before it.
struct KnownWin {
    before: Vec<Move>,
    plan: Plan,
}

#[derive(Default)]
pub(super) struct Adviser {
    /// While the player follows this, advice is instant, and an unproven plan is not swapped for another
    /// at every step.
    last_win: Option<KnownWin>,
    /// For the present position.
    advice: Option<Advice>,
}

impl Adviser {
    pub fn forget_position(&mut self) {
        self.advice = None;
    }

    pub fn learn(&mut self, advice: Advice, history: &History) {
        if let Advice::WinFrom { turn, plan } = &advice {
            self.last_win = Some(KnownWin { before: history.moves()[..*turn].to_vec(), plan: plan.clone() });
        }
        self.advice = Some(advice);
    }

    /// `None` if the solver must be asked. `verdict` is for the start of the level.
    pub fn recall(&self, verdict: &Verdict, history: &History) -> Option<Advice> {
        if matches!(verdict, Verdict::NoWin(_)) {
            return Some(Advice::Hopeless);
        }
        let moves = moves_in_question(history);
        let of_the_best = || rest_of_plan(&[], verdict.plan()?, moves);
        let of_the_last =
            || self.last_win.as_ref().and_then(|win| rest_of_plan(&win.before, &win.plan, moves));
        of_the_best().or_else(|| self.advice.clone()).or_else(of_the_last)
    }
}

/// `None` unless `moves` are the moves `before` the plan, and then some of its own.
fn rest_of_plan(before: &[Move], plan: &Plan, moves: &[Move]) -> Option<Advice> {
    let followed = moves.strip_prefix(before)?;
    let rest = plan.moves.strip_prefix(followed)?;
    Some(Advice::WinFrom { turn: moves.len(), plan: Plan { moves: rest.to_vec(), ..*plan } })
}
