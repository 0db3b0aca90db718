//! The best haul from any position: exact if a search can afford it, otherwise a good one.

use std::cmp::Reverse;

use super::forage;
use super::greedy::greedy_walk;
use super::search::{self, Searched, quickest_way_out};
use super::tour::{self, Remaining};
use crate::game::{Cancel, MAX_MOVES, Move, Obstacle, Plan, Position, Verdict};
use crate::maze::route::{Finder, Route, UNREACHED};
use crate::maze::{Cell, Course};
use crate::modes::common::outcome::Outcome;
use crate::modes::dungeon::level::Dungeon;
use crate::modes::dungeon::turn::{State, take_turn};

/// The budget: a tour of this many caves has 21 million states.
const MOST_CAVES: usize = 20;

pub(crate) fn best_haul(dungeon: &Dungeon, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
    let walk = from.state.walks_to_end(dungeon)[from.state.player];
    if walk == UNREACHED {
        Verdict::NoWin(Obstacle::Walls)
    } else if dungeon.has_pieces() {
        by_search(dungeon, from, walk, cancel)
    } else {
        by_tour(dungeon, from, walk, cancel)
    }
}

/// With no pieces, only the order of the treasure caves matters.
fn by_tour(dungeon: &Dungeon, from: Position<'_, State>, walk_to_end: u32, cancel: &Cancel) -> Verdict {
    let course = dungeon.course();
    let player = from.state.player;
    let to_end = dungeon.walks_to_end();
    let light = from.state.light.unwrap_or(u32::MAX).min(MAX_MOVES as u32 - from.turn);
    if walk_to_end > light {
        return Verdict::NoWin(Obstacle::Limit { needs: Some(from.turn + walk_to_end) });
    }
    let from_player = dungeon.walks_from(player);
    let can_fetch = |&cave: &Cell| {
        !course.is_goal(cave) && !from.trail.contains(cave) && from_player[cave] + to_end[cave] <= light
    };
    let caves = dungeon.hoards().map(|(cave, _)| cave).filter(can_fetch).collect();
    let remaining = Remaining { dungeon, player, light, caves, to_end };
    if remaining.caves.len() <= MOST_CAVES {
        return best_of(dungeon, from, tour::best_route(&remaining, cancel), true);
    }
    let foraged = forage::good_route(&remaining, cancel);
    best_of(dungeon, from, foraged.into_iter().chain(other_known_routes(dungeon, from, cancel)), false)
}

fn by_search(dungeon: &Dungeon, from: Position<'_, State>, walk_to_end: u32, cancel: &Cancel) -> Verdict {
    let way_out = match quickest_way_out(dungeon, from.state, cancel) {
        Searched { best: None, is_exact: true } => {
            let needs = least_torch(dungeon, from.state, walk_to_end, cancel);
            return Verdict::NoWin(Obstacle::Limit { needs });
        }
        Searched { best, .. } => best,
    };
    let Searched { best, is_exact } = search::best_haul(dungeon, from.state, cancel);
    let mut routes: Vec<Route> = way_out.into_iter().chain(best).map(|haul| haul.route).collect();
    if !is_exact {
        routes.extend(other_known_routes(dungeon, from, cancel));
    }
    best_of(dungeon, from, routes, is_exact)
}

/// More light never hurts, and enough for the shortest walk always does, so halving finds the least.
fn least_torch(dungeon: &Dungeon, state: State, walk_to_end: u32, cancel: &Cancel) -> Option<u32> {
    let light = state.light?;
    let mut too_little = light;
    let mut enough = walk_to_end;
    while too_little + 1 < enough {
        let middle = too_little.midpoint(enough);
        match quickest_way_out(dungeon, State { light: Some(middle), ..state }, cancel) {
            Searched { best: Some(_), .. } => enough = middle,
            Searched { is_exact: true, .. } => too_little = middle,
            Searched { is_exact: false, .. } => return None,
        }
    }
    Some(dungeon.torch? + enough - light)
}

/// The route finders' and the greedy walker's. The player can see those, so a best found must not be worse.
fn other_known_routes(dungeon: &Dungeon, from: Position<'_, State>, cancel: &Cancel) -> Vec<Route> {
    let maze = from.state.maze(dungeon).into_owned();
    let course = Course::new(maze, from.state.player, dungeon.course().goals().to_vec());
    let found = Finder::ALL.into_iter().filter_map(|finder| finder.find(&course));
    found.chain(greedy_walk(dungeon, from, cancel).map(|walk| walk.route)).collect()
}

/// The best of the routes that win.
fn best_of(
    dungeon: &Dungeon,
    from: Position<'_, State>,
    routes: impl IntoIterator<Item = Route>,
    is_proven: bool,
) -> Verdict {
    let wins = routes.into_iter().filter_map(|route| Some((haul_by(dungeon, from, &route)?, route)));
    match wins.max_by_key(|(haul, route)| (*haul, Reverse(route.len()))) {
        Some((haul, route)) => {
            Verdict::Win(Plan::along(from.tally(), route, haul - from.state.haul, is_proven))
        }
        None => Verdict::Unknown,
    }
}

/// `None` unless the route wins, within the limit on moves.
fn haul_by(dungeon: &Dungeon, from: Position<'_, State>, route: &Route) -> Option<u32> {
    let mut state = from.state;
    let mut visited = vec![false; dungeon.course().grid().area()];
    for &way in route.iter().take(MAX_MOVES - from.turn as usize) {
        if state.outcome.is_some() {
            return None;
        }
        let has_visited = |cell| visited[cell] || from.trail.contains(cell);
        state = take_turn(dungeon, state, has_visited, Move::Step(way), |_| {}).ok()?;
        visited[state.player] = true;
    }
    (state.outcome == Some(Outcome::Won)).then_some(state.haul)
}
