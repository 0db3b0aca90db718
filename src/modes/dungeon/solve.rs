//! The best haul from any position: exact for a few treasure caves, otherwise a good one.

use super::level::Dungeon;
use super::remaining::Remaining;
use super::turn::State;
use super::{forage, tour};
use crate::game::{Cancel, MAX_MOVES, Plan, Position, Verdict};
use crate::maze::Cell;
use crate::maze::route::{Route, UNREACHED, distances};

/// The budget: a tour of this many caves has 21 million states.
const MOST_CAVES: usize = 20;

pub(super) fn best_haul(dungeon: &Dungeon, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
    let course = dungeon.course();
    let player = from.state.player;
    let to_end = distances(&course.maze, course.goals(), |_| false);
    let light = from.state.light.unwrap_or(u32::MAX).min(MAX_MOVES as u32 - from.turn);
    match to_end[player] {
        UNREACHED => return Verdict::HOPELESS,
        walk if walk > light => return Verdict::NoWin { needs: Some(from.turn + walk) },
        _ => {}
    }
    let from_player = distances(&course.maze, &[player], |cell| course.is_goal(cell));
    let can_fetch = |&cave: &Cell| {
        !course.is_goal(cave) && !from.trail.contains(cave) && from_player[cave] + to_end[cave] <= light
    };
    let caves = dungeon.hoards().map(|(cave, _)| cave).filter(can_fetch).collect();
    let remaining = Remaining { dungeon, player, light, caves, to_end };

    let is_exact = remaining.caves.len() <= MOST_CAVES;
    let route =
        if is_exact { tour::best_route(&remaining, cancel) } else { forage::good_route(&remaining, cancel) };
    let Some(route) = route else { return Verdict::Unknown };
    let gain = gain_along(dungeon, from, &route);
    Verdict::Win(Plan::along(from.tally(), route, gain, is_exact))
}

fn gain_along(dungeon: &Dungeon, from: Position<'_, State>, route: &Route) -> u32 {
    let mut passed: Vec<Cell> =
        dungeon.course().maze.walk(from.state.player, route.iter().copied()).collect();
    passed.sort_unstable();
    passed.dedup();
    passed.into_iter().filter(|&cell| !from.trail.contains(cell)).map(|cell| dungeon.worth(cell)).sum()
}
