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

pub(super) struct Adviser {
    is_hopeless: bool,
    /// While the player follows this, advice is instant, and an unproven plan is not swapped for another
    /// at every step.
    last_win: Option<KnownWin>,
    /// For the present position.
    advice: Option<Advice>,
}

impl Adviser {
    /// `verdict` is for the start of the level.
    pub fn new(verdict: &Verdict) -> Self {
        let last_win = verdict.plan().map(|plan| KnownWin { before: Vec::new(), plan: plan.clone() });
        Self { is_hopeless: matches!(verdict, Verdict::NoWin(_)), last_win, advice: None }
    }

    pub fn forget_position(&mut self) {
        self.advice = None;
    }

    pub fn learn(&mut self, advice: Advice, history: &History) {
        if let Advice::WinFrom { turn, plan } = &advice {
            self.last_win = Some(KnownWin { before: history.moves()[..*turn].to_vec(), plan: plan.clone() });
        }
        self.advice = Some(advice);
    }

    /// `None` if the solver must be asked.
    pub fn recall(&self, history: &History) -> Option<Advice> {
        if self.is_hopeless {
            return Some(Advice::Hopeless);
        }
        self.advice.clone().or_else(|| self.rest_of_last_win(moves_in_question(history)))
    }

    fn rest_of_last_win(&self, moves: &[Move]) -> Option<Advice> {
        let KnownWin { before, plan } = self.last_win.as_ref()?;
        let followed = moves.strip_prefix(before.as_slice())?;
        let rest = plan.moves.strip_prefix(followed)?;
        Some(Advice::WinFrom { turn: moves.len(), plan: Plan { moves: rest.to_vec(), ..*plan } })
    }
}
