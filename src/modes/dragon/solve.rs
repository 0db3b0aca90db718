//! The fewest turns from any position: proven if the search can afford it, otherwise any escape.

use super::level::DragonMaze;
use super::search::{Bounds, NoEscape, search};
use super::turn::State;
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
        Err(NoEscape::Exhausted) => Verdict::NoWin(Obstacle::Pieces),
        Err(NoEscape::GaveUp { at_least }) if at_least > turns_left => too_late(None),
        Err(NoEscape::GaveUp { at_least }) => {
            let hasty = |weight| {
                let bounds = Bounds { weight, most_turns: turns_left, most_states: HASTY_STATES };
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
