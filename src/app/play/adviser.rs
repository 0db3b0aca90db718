//! Hints, the solution and the turn that lost: one question to the solver, put to four uses.

use super::{Play, Tone};
use crate::app::Screen;
use crate::app::context::{Context, Next};
use crate::app::keys::arrow;
use crate::app::task::Task;
use crate::app::viewer::Viewer;
use crate::game::{Advice, Mistake, Move, Plan, Price, Verdict};
use crate::modes::move_name;
use crate::session::SolvedLevel;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Want {
    Hint,
    Solution,
    /// Name the turn that lost.
    Blame,
    Rewind,
}

pub(super) struct Adviser {
    /// The last win found: the moves that came before its plan, and the plan. While the player follows it,
    /// advice is instant, and an unproven plan is not swapped for another at every step.
    known: Option<(Vec<Move>, Plan)>,
    /// For the present position.
    advice: Option<Advice>,
    asking: Option<Task<Advice>>,
    want: Want,
}

impl Adviser {
    pub fn new(solved: &SolvedLevel) -> Self {
        let known = solved.verdict.plan().map(|plan| (Vec::new(), plan.clone()));
        Self { known, advice: None, asking: None, want: Want::Hint }
    }

    pub fn forget_position(&mut self) {
        (self.advice, self.asking) = (None, None);
    }

    fn recall(&self, moves: &[Move]) -> Option<Advice> {
        let (before, plan) = self.known.as_ref()?;
        let rest = plan.moves.strip_prefix(moves.strip_prefix(before.as_slice())?)?;
        Some(Advice::WinFrom { turn: moves.len(), plan: Plan { moves: rest.to_vec(), ..*plan } })
    }
}

impl Play {
    pub(super) fn ask(&mut self, want: Want, context: &mut Context) -> Next {
        // After a win there is nothing left to show but the whole solution.
        let turn = if self.history.standing().is_won() { 0 } else { self.history.turn() };
        let adviser = &mut self.adviser;
        adviser.want = want;
        let hopeless = matches!(self.solved.verdict, Verdict::NoWin { .. }).then_some(Advice::Hopeless);
        if let Some(advice) =
            adviser.advice.clone().or_else(|| adviser.recall(&self.history.moves()[..turn])).or(hopeless)
        {
            return self.heed(advice, context);
        }
        if adviser.asking.is_none() {
            let line = self.history.playthrough().clone();
            adviser.asking = Some(context.spawn(move |cancel| line.advise(turn, cancel)));
        }
        self.say(Tone::Plain, "Thinking…");
        Next::Stay
    }

    pub(in crate::app) fn tick(&mut self, context: &mut Context) -> Next {
        let Some(advice) = Task::finish(&mut self.adviser.asking) else { return Next::Stay };
        if let Advice::WinFrom { turn, plan } = &advice {
            self.adviser.known = Some((self.history.moves()[..*turn].to_vec(), plan.clone()));
        }
        self.adviser.advice = Some(advice.clone());
        self.heed(advice, context)
    }

    fn heed(&mut self, advice: Advice, context: &mut Context) -> Next {
        let (mode, want) = (self.mode(), self.adviser.want);
        let Advice::WinFrom { turn, plan } = advice else {
            if want == Want::Rewind {
                self.undo(context);
            } else if advice == Advice::Hopeless {
                self.say(Tone::Bad, self.solved.level.explain_no_win(&self.solved.verdict));
            } else {
                self.say(Tone::Plain, "The solver ran out of budget, and has no suggestion from here.");
            }
            return Next::Stay;
        };
        if matches!(want, Want::Hint | Want::Solution) {
            self.history.run_mut().assisted = true;
            self.save(context);
        }
        let (step, too_far) = (plan.moves[0], self.history.turn() - turn);
        match want {
            Want::Hint if too_far > 0 => {
                self.say(
                    Tone::Advice,
                    format!("There is no win from here. Take back {} with U.", mode.words().turns(too_far)),
                );
            }
            Want::Hint => {
                let (kind, name) = (
                    if plan.proven { "Hint" } else { "Suggestion" },
                    step.direction().map(|_| move_name(step)),
                );
                let outlook = mode.words().outlook(plan.tally);
                let action = name.map_or("wait".to_owned(), |name| format!("go {name}"));
                self.say(
                    Tone::Advice,
                    format!("{kind}: {action} ({}). From here you can finish {outlook}.", arrow(step)),
                );
                self.hint = Some(step);
            }
            Want::Solution => {
                self.message = self.message.take().filter(|_| self.is_over());
                let line = self.history.playthrough().continued(turn, &plan.moves);
                return Next::show(Screen::Viewer(Box::new(Viewer::solution(
                    self.solved.clone(),
                    line,
                    turn,
                    plan.proven,
                ))));
            }
            Want::Blame => {
                let price = Price::Game { win_in: plan.moves.len() };
                self.say(Tone::Bad, mode.words().mistake(Mistake { turn: turn + 1, better: step, price }));
            }
            Want::Rewind => {
                self.history.rewind(turn);
                self.settle(context);
                self.say(
                    Tone::Advice,
                    format!("Back before {} {}. You can still win from here.", mode.words().turn(), turn + 1),
                );
            }
        }
        Next::Stay
    }
}
