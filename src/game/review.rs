//! Finding and pricing the mistakes in a line of play.

use super::{Advice, Cancel, Line, Move, Plan, Verdict, advise};

/// Each mistake costs a few solves, and a replay may hold a million. The one that lost is always found.
const MOST_MISTAKES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// The last chance to win, which was this many moves away.
    Game {
        win_in: usize,
    },
    Score(u32),
    Moves(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's number, from 1.
    pub turn: usize,
    pub better: Move,
    pub price: Price,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    /// `complete` is false if there were too many mistakes to price them all.
    Priced { mistakes: Vec<Mistake>, complete: bool },
    /// The solver ran out of budget, and an unproven best prices nothing.
    Unproven,
}

pub fn review(line: &Line, cancel: &Cancel) -> Review {
    price(line, cancel).unwrap_or(Review::Unproven)
}

fn price(line: &Line, cancel: &Cancel) -> Option<Review> {
    let proven = |turn| match line.solve(turn, cancel) {
        Verdict::Win(plan) if plan.proven && !cancel.is_requested() => Some(plan),
        _ => None,
    };
    let (last_chance, last_plan) = match advise(line, line.turns(), cancel) {
        Advice::WinFrom { turn, plan } => (turn, plan),
        Advice::Hopeless => return Some(Review::Priced { mistakes: Vec::new(), complete: true }),
        Advice::Unknown => return None,
    };
    let is_worse = |one: &Plan, other: &Plan| line.rules().aim().compare(one.tally, other.tally).is_lt();

    // The best that is left never improves, so a stretch with equal ends holds no mistake.
    let mut mistakes = Vec::new();
    let mut before = (0, proven(0)?);
    let mut ahead = vec![(last_chance, last_plan.clone())];
    while mistakes.len() < MOST_MISTAKES
        && let Some(after) = ahead.pop()
    {
        if is_worse(&after.1, &before.1) {
            if after.0 > before.0 + 1 {
                let middle = before.0.midpoint(after.0);
                ahead.extend([after, (middle, proven(middle)?)]);
                continue;
            }
            let (was, is) = (before.1.tally, after.1.tally);
            let price = match was.score - is.score {
                0 => Price::Moves(is.moves - was.moves),
                lost => Price::Score(lost),
            };
            mistakes.push(Mistake { turn: after.0, better: before.1.moves[0], price });
        }
        before = after;
    }
    let complete = !is_worse(&last_plan, &before.1);
    if last_chance < line.turns() {
        let price = Price::Game { win_in: last_plan.moves.len() };
        mistakes.push(Mistake { turn: last_chance + 1, better: last_plan.moves[0], price });
    }
    Some(Review::Priced { mistakes, complete })
}
