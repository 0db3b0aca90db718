//! The best haul from any position: exact for a few treasure caves, otherwise a good one.

use std::cmp::Reverse;

use super::level::Dungeon;
use super::remaining::Remaining;
use super::turn::State;
use super::{forage, tour};
use crate::game::{Cancel, MAX_MOVES, Obstacle, Plan, Position, Verdict};
use crate::maze::route::{Finder, Route, UNREACHED, distances};
use crate::maze::{Cell, Course};

/// The budget: a tour of this many caves has 21 million states.
const MOST_CAVES: usize = 20;

pub(super) fn best_haul(dungeon: &Dungeon, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
    let course = dungeon.course();
    let player = from.state.player;
    let to_end = distances(&course.maze, course.goals(), |_| false);
    let light = from.state.light.unwrap_or(u32::MAX).min(MAX_MOVES as u32 - from.turn);
    match to_end[player] {
        UNREACHED => return Verdict::NoWin(Obstacle::Walls),
        walk if walk > light => return Verdict::NoWin(Obstacle::Limit { needs: Some(from.turn + walk) }),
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
        if is_exact { tour::best_route(&remaining, cancel) } else { good_route(&remaining, from, cancel) };
    let Some(route) = route else { return Verdict::Unknown };
    let gain = gain_along(dungeon, from, &route);
    Verdict::Win(Plan::along(from.tally(), route, gain, is_exact))
}

/// Never poorer than a route finder's own route, which the player can watch, if the torch allows that.
fn good_route(remaining: &Remaining<'_>, from: Position<'_, State>, cancel: &Cancel) -> Option<Route> {
    let dungeon = remaining.dungeon;
    let mut routes = vec![forage::good_route(remaining, cancel)?];
    let course =
        Course::new(dungeon.course().maze.clone(), remaining.player, dungeon.course().goals().to_vec());
    routes.extend(Finder::ALL.into_iter().filter_map(|finder| finder.find(&course)));
    routes.retain(|route| route.len() as u32 <= remaining.light);
    routes.into_iter().max_by_key(|route| (gain_along(dungeon, from, route), Reverse(route.len())))
}

fn gain_along(dungeon: &Dungeon, from: Position<'_, State>, route: &Route) -> u32 {
    let mut passed: Vec<Cell> =
        dungeon.course().maze.walk(from.state.player, route.iter().copied()).collect();
    passed.sort_unstable();
    passed.dedup();
    passed.into_iter().filter(|&cell| !from.trail.contains(cell)).map(|cell| dungeon.worth(cell)).sum()
}
