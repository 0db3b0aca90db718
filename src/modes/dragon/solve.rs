//! What the solvers say of a position: its fewest turns, proven if they can afford it, and its depth.

use super::depth::fewest_feints;
use super::level::{DragonMaze, MAX_DRAGONS};
use super::search::{Bounds, NoEscape, search};
use super::state::{DragonState, State};
use super::walk_left::WalkLeft;
use crate::game::{Cancel, Move, Obstacle, Plan, Position, Verdict};

/// The searches that look for any escape at all, once the exact one has given up.
const HASTY_WEIGHTS: [u32; 2] = [2, 8];
const HASTY_STATES: usize = 1_500_000;

pub(super) fn fewest_turns(maze: &DragonMaze, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
    let walk_left = WalkLeft::new(maze);
    if walk_left.is_walled_in(from.state) {
        return Verdict::NoWin(Obstacle::Walls);
    }
    let turns_left = maze.time_limit().map_or(u32::MAX, |limit| limit - from.turn);
    let win = |moves: Vec<Move>, proven| Verdict::Win(Plan::new(from.tally(), moves, 0, proven));
    let too_late = |needs| Verdict::NoWin(Obstacle::Limit { needs });
    match search(maze, &walk_left, from.state, Bounds::EXACT, cancel) {
        Ok(moves) if moves.len() as u32 > turns_left => too_late(Some(from.turn + moves.len() as u32)),
        Ok(moves) => win(moves, true),
        Err(NoEscape::Exhausted) => {
            Verdict::NoWin(what_stops_every_escape(maze, &walk_left, from.state, cancel))
        }
        Err(NoEscape::GaveUp { at_least }) if at_least > turns_left => too_late(None),
        Err(NoEscape::GaveUp { at_least }) => {
            let hasty = |weight| {
                let bounds =
                    Bounds { weight, most_turns: turns_left, most_states: HASTY_STATES, ..Bounds::EXACT };
                search(maze, &walk_left, from.state, bounds, cancel).ok()
            };
            match HASTY_WEIGHTS.into_iter().find_map(hasty) {
                Some(moves) => {
                    let is_quickest = moves.len() as u32 == at_least;
                    win(moves, is_quickest)
                }
                None => Verdict::Unknown,
            }
        }
    }
}

/// The dragons are named only if the hero could get out without them.
fn what_stops_every_escape(
    maze: &DragonMaze,
    walk_left: &WalkLeft,
    from: State,
    cancel: &Cancel,
) -> Obstacle {
    let alone = State { dragons: [DragonState::GONE; MAX_DRAGONS], ..from };
    match search(maze, walk_left, alone, Bounds::EXACT, cancel) {
        Ok(_) => Obstacle::Opponents,
        Err(_) => Obstacle::Barriers,
    }
}

/// How long an answer is worth waiting for.
#[derive(Clone, Copy)]
pub enum Effort {
    /// Enough for any generated level, while the player waits for it to open.
    Brief,
    Full,
}

/// `None` with no win at any time limit, or past the budget.
pub fn depth(maze: &DragonMaze, from: State, effort: Effort, cancel: &Cancel) -> Option<u32> {
    let most_states = match effort {
        Effort::Brief => 1_000_000,
        Effort::Full => Bounds::EXACT.most_states,
    };
    fewest_feints(maze, &WalkLeft::new(maze), from, most_states, cancel)
}
