//! Where the last win was, and what each mistake cost. Hints, solutions and reviews all rest on this.

use super::cancel::Cancel;
use super::moves::Move;
use super::playthrough::Playthrough;
use super::rules::Rules;
use super::verdict::{Plan, Tally, Verdict};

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

/// Each mistake costs a few solves, and a replay may hold a million. The one that lost is always found.
const MOST_MISTAKES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// The last chance to win. That win would have taken this many moves in all.
    Game {
        win_in: u32,
    },
    Score(u32),
    Moves(u32),
}

impl Price {
    fn of_fall(before: Tally, after: Tally) -> Self {
        if before.score > after.score {
            Self::Score(before.score - after.score)
        } else {
            Self::Moves(after.moves - before.moves)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's number, from 1.
    pub turn: usize,
    pub better: Move,
    pub price: Price,
}

impl Mistake {
    /// The move that lost, given the last turn that had a win and the plan from there.
    pub fn losing(last_chance: usize, plan: &Plan) -> Self {
        Self { turn: last_chance + 1, better: plan.moves[0], price: Price::Game { win_in: plan.tally.moves } }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    /// `complete` is false if there were too many mistakes to price them all.
    Priced { mistakes: Vec<Mistake>, complete: bool },
    /// The solver ran out of budget, and an unproven best prices nothing.
    Unproven,
}

pub fn review<R: Rules>(playthrough: &Playthrough<R>, cancel: &Cancel) -> Review {
    let last_chance = match advise(playthrough, playthrough.turns(), cancel) {
        Advice::WinFrom { turn, plan } if plan.proven => Prospect { turn, plan },
        Advice::Hopeless => return Review::Priced { mistakes: Vec::new(), complete: true },
        Advice::WinFrom { .. } | Advice::Unknown => return Review::Unproven,
    };
    let mut search = MistakeSearch { playthrough, cancel, mistakes: Vec::new(), complete: true };
    if search.up_to(&last_chance).is_err() {
        return Review::Unproven;
    }
    let MistakeSearch { mut mistakes, complete, .. } = search;
    if last_chance.turn < playthrough.turns() {
        mistakes.push(Mistake::losing(last_chance.turn, &last_chance.plan));
    }
    Review::Priced { mistakes, complete }
}

/// Perfect play from one turn.
struct Prospect {
    turn: usize,
    plan: Plan,
}

struct Unproven;

struct MistakeSearch<'a, R: Rules> {
    playthrough: &'a Playthrough<R>,
    cancel: &'a Cancel,
    mistakes: Vec<Mistake>,
    complete: bool,
}

impl<R: Rules> MistakeSearch<'_, R> {
    fn up_to(&mut self, last: &Prospect) -> Result<(), Unproven> {
        self.between(&self.prospect(0)?, last)
    }

    /// The best that is left never improves, so a stretch with equal ends holds no mistake.
    fn between(&mut self, before: &Prospect, after: &Prospect) -> Result<(), Unproven> {
        let aim = self.playthrough.level().aim();
        if aim.compare(after.plan.tally, before.plan.tally).is_ge() {
            return Ok(());
        }
        if self.mistakes.len() == MOST_MISTAKES {
            self.complete = false;
        } else if after.turn == before.turn + 1 {
            let price = Price::of_fall(before.plan.tally, after.plan.tally);
            self.mistakes.push(Mistake { turn: after.turn, better: before.plan.moves[0], price });
        } else {
            let middle = self.prospect(before.turn.midpoint(after.turn))?;
            self.between(before, &middle)?;
            self.between(&middle, after)?;
        }
        Ok(())
    }

    fn prospect(&self, turn: usize) -> Result<Prospect, Unproven> {
        match self.playthrough.solve(turn, self.cancel) {
            Verdict::Win(plan) if plan.proven && !self.cancel.is_requested() => Ok(Prospect { turn, plan }),
            _ => Err(Unproven),
        }
    }
}
