//! The walk that ends a maze once its dragons are beaten, which one key can take.

use rustc_hash::FxHashSet;

use super::level::DragonMaze;
use super::solve::{WalkLeft, has_no_escape_within};
use super::turn::{Event, State, take_turn};
use crate::game::{GameState, Move, Position, Status};
use crate::maze::Direction;

/// A shorter walk is no toil.
const FEWEST_STEPS: usize = 3;
/// It is looked for between two frames, so a search must stay small.
const MOST_STATES: usize = 20_000;

/// A quickest escape, if there is one in which no dragon moves and nothing is left to work out.
pub(super) fn walk_out(maze: &DragonMaze, from: Position<'_, State>) -> Option<Vec<Move>> {
    // With no dragon to beat, or before any move, the walk is the puzzle itself.
    if maze.dragons().is_empty() || from.turn == 0 {
        return None;
    }
    let walk_left = WalkLeft::new(maze);
    let straight = || quiet_walk(maze, from.state, |before, after, _| walk_left.is_gain(before, after));
    // A detour to a plate or an orb is an idea, and is left to the player.
    let roundabout = || {
        let walk = quiet_walk(maze, from.state, |_, _, uses_a_piece| !uses_a_piece)?;
        let one_less = walk.len() as u32 - 1;
        has_no_escape_within(maze, &walk_left, from.state, one_less, MOST_STATES).then_some(walk)
    };
    let walk = straight().or_else(roundabout)?;
    let is_in_time = maze.time_limit().is_none_or(|limit| from.turn + walk.len() as u32 <= limit);
    (is_in_time && walk.len() >= FEWEST_STEPS).then_some(walk)
}

struct Visit {
    state: State,
    /// The visit before it, and the step from there.
    came_from: Option<(usize, Move)>,
}

/// The shortest escape in which no dragon moves.
///
/// `allows` is asked of each step: the states before and after it, and whether it used a plate or an orb.
fn quiet_walk(
    maze: &DragonMaze,
    from: State,
    allows: impl Fn(State, State, bool) -> bool,
) -> Option<Vec<Move>> {
    let mut visits = vec![Visit { state: from, came_from: None }];
    let mut seen = FxHashSet::from_iter([from]);
    for index in 0..MOST_STATES {
        let before = visits.get(index)?.state;
        if before.status() == Status::Won {
            return Some(retrace(&visits, index));
        }
        for step in Direction::ALL.map(Move::Step) {
            let mut moves_a_dragon = false;
            let mut uses_a_piece = false;
            let turn = take_turn(maze, before, step, |event| {
                moves_a_dragon |= matches!(event, Event::DragonEntered { .. });
                uses_a_piece |= matches!(event, Event::TookOrb | Event::SwappedGates { .. });
            });
            let Ok(state) = turn else { continue };
            let is_quiet = !moves_a_dragon && !state.is_fatal();
            if is_quiet && allows(before, state, uses_a_piece) && seen.insert(state) {
                visits.push(Visit { state, came_from: Some((index, step)) });
            }
        }
    }
    None
}

fn retrace(visits: &[Visit], last: usize) -> Vec<Move> {
    let backward = std::iter::successors(visits[last].came_from, |&(index, _)| visits[index].came_from);
    let mut steps: Vec<Move> = backward.map(|(_, step)| step).collect();
    steps.reverse();
    steps
}
