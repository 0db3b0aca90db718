//! The best haul from any position: exact for a few treasure caves, otherwise a good one.

use super::{Dungeon, forage, tour};
use crate::game::{Cancel, MAX_MOVES, Plan, Position, Rules, Verdict};
use crate::maze::Cell;
use crate::maze::route::{UNREACHED, distances};

/// The budget: a tour of this many caves has 21 million states.
const MOST_CAVES: usize = 20;

/// What is left to do.
pub(super) struct Errand<'a> {
    pub dungeon: &'a Dungeon,
    pub player: Cell,
    /// The moves that remain.
    pub light: u32,
    /// The caves, Ends aside, whose treasure can still be fetched.
    pub caves: Vec<Cell>,
    /// Each location's distance from the nearest End.
    pub to_end: Vec<u32>,
}

pub(super) fn best_haul(dungeon: &Dungeon, from: Position<'_>, cancel: &Cancel) -> Verdict {
    let (course, state) = (&dungeon.course, from.state);
    let to_end = distances(&course.maze, course.goals(), |_| false);
    let light = dungeon.torch.unwrap_or(u32::MAX).min(MAX_MOVES as u32) - state.turn;
    match to_end[state.player] {
        UNREACHED => return Verdict::HOPELESS,
        walk if walk > light => return Verdict::NoWin { needs: Some(state.turn + walk) },
        _ => {}
    }
    let from_player = distances(&course.maze, &[state.player], |cell| course.is_goal(cell));
    let can_fetch = |cave: Cell| !course.is_goal(cave) && from_player[cave] + to_end[cave] <= light;
    let caves =
        dungeon.hoards().map(|(cave, _)| cave).filter(|&cave| can_fetch(cave) && !from.has_visited(cave));
    let errand =
        Errand { dungeon, player: state.player, light, caves: caves.collect(), to_end: to_end.clone() };

    let proven = errand.caves.len() <= MOST_CAVES;
    let route = if proven { tour::best_route(&errand, cancel) } else { forage::good_route(&errand, cancel) };
    let Some(route) = route else { return Verdict::Unknown };
    let mut passed: Vec<Cell> = course.maze.walk(state.player, route.clone()).collect();
    passed.sort_unstable();
    passed.dedup();
    let gain =
        passed.into_iter().filter(|&cell| !from.has_visited(cell)).map(|cell| dungeon.worth(cell)).sum();
    Verdict::Win(Plan::along(state, route, gain, proven))
}
