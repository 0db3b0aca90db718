//! The exact best haul, over subsets of the treasure caves as in Held-Karp.
//!
//! A walk between two caves may pass a third without counting it. That loses nothing: the tour that
//! names the third as well is no longer, and is considered too.

use std::cmp::Reverse;

use crate::game::Cancel;
use crate::maze::route::{Flood, Flow, Route, UNREACHED};
use crate::maze::{Cell, set_bits};
use crate::modes::dungeon::level::Dungeon;

pub(super) struct Remaining<'a> {
    pub dungeon: &'a Dungeon,
    pub player: Cell,
    /// The moves that remain.
    pub light: u32,
    /// The caves, Ends aside, whose treasure can still be fetched.
    pub caves: Vec<Cell>,
    /// Each location's distance from the nearest End.
    pub to_end: &'a [u32],
}

/// An End, as seen from one place.
#[derive(Clone, Copy)]
struct WayOut {
    end: Cell,
    walk: u32,
    worth: u32,
}

/// The walks from one place.
struct Walks {
    to_caves: Vec<u32>,
    /// Nearest first, each richer than the one before, because an End may hold treasure too.
    ways_out: Vec<WayOut>,
}

impl Walks {
    fn from(remaining: &Remaining<'_>, place: Cell) -> Self {
        let course = &remaining.dungeon.course;
        let walks = remaining.dungeon.walks_from(place);
        let way_out = |&end: &Cell| WayOut { end, walk: walks[end], worth: remaining.dungeon.worth(end) };
        let mut ways_out: Vec<WayOut> = course.goals().iter().map(way_out).collect();
        ways_out.sort_by_key(|way| (way.walk, Reverse(way.worth)));
        ways_out.dedup_by(|further, nearer| further.worth <= nearer.worth);
        Self { to_caves: remaining.caves.iter().map(|&cave| walks[cave]).collect(), ways_out }
    }

    fn richest_way_out(&self, light: u32) -> Option<WayOut> {
        self.ways_out[..self.ways_out.partition_point(|way| way.walk <= light)].last().copied()
    }
}

/// A whole tour: the set of its caves, the last of them, and how it ends.
struct Tour {
    merit: (u32, Reverse<u32>),
    set: usize,
    last: usize,
    end: Cell,
}

/// `None` if cancelled.
pub(super) fn best_route(remaining: &Remaining<'_>, cancel: &Cancel) -> Option<Route> {
    let count = remaining.caves.len();
    let from_player = Walks::from(remaining, remaining.player);
    let from_caves: Vec<Walks> = remaining.caves.iter().map(|&cave| Walks::from(remaining, cave)).collect();
    let worths: Vec<u32> = remaining.caves.iter().map(|&cave| remaining.dungeon.worth(cave)).collect();

    let direct = from_player.richest_way_out(remaining.light)?;
    let mut best = Tour { merit: (direct.worth, Reverse(direct.walk)), set: 0, last: 0, end: direct.end };
    // For each set of caves and each last cave, the fewest moves that visit them.
    let mut fewest = vec![UNREACHED; count << count];
    for set in 1..1_usize << count {
        if set % 4096 == 0 && cancel.is_requested() {
            return None;
        }
        let worth: u32 = set_bits(set as u64).map(|cave| worths[cave]).sum();
        for last in set_bits(set as u64) {
            let moves = match set ^ (1 << last) {
                0 => from_player.to_caves[last],
                before => {
                    // Walks are the same both ways, so this reads two rows side by side, which vectorises.
                    let arrivals = fewest[before * count..][..count].iter().zip(&from_caves[last].to_caves);
                    arrivals.fold(UNREACHED, |least, (so_far, walk)| least.min(so_far + walk))
                }
            };
            let way_out =
                remaining.light.checked_sub(moves).and_then(|light| from_caves[last].richest_way_out(light));
            let Some(way_out) = way_out else { continue };
            fewest[set * count + last] = moves;
            let merit = (worth + way_out.worth, Reverse(moves + way_out.walk));
            if merit > best.merit {
                best = Tour { merit, set, last, end: way_out.end };
            }
        }
    }

    let mut stops = vec![best.end];
    let Tour { mut set, mut last, .. } = best;
    while set != 0 {
        stops.push(remaining.caves[last]);
        set ^= 1 << last;
        let arrival = |&cave: &usize| fewest[set * count + cave] + from_caves[last].to_caves[cave];
        last = set_bits(set as u64).min_by_key(arrival).unwrap_or_default();
    }
    join(remaining, stops.into_iter().rev())
}

fn join(remaining: &Remaining<'_>, stops: impl Iterator<Item = Cell>) -> Option<Route> {
    let course = &remaining.dungeon.course;
    let mut flood = Flood::new(&course.maze);
    let mut route = Route::new();
    let mut here = remaining.player;
    for stop in stops {
        route.extend(flood.route(here, &mut (), Flow::to_cell(course, stop))?);
        here = stop;
    }
    Some(route)
}
