//! The exact richest path through a maze of corridors, which may be far too wide to sweep.
//!
//! Each corridor between two junctions is one edge of a graph, and the edges are decided one at a time.
//! As in the sweep, only the richest way to each pattern of loose ends is kept. The patterns stay few if
//! few junctions are half-decided at once, whatever the size of the grid.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::junctions::{Corridor, GOAL, Graph, Junction, START, cheapest_order};
use super::merit::{Merit, Richest};
use crate::game::Cancel;
use crate::maze::route::{Finder, Route};
use crate::maze::{Cell, Course, Maze, Spot};

/// The most junctions that can be half-decided at once.
const SLOTS: usize = 24;
/// The budget of a search of a whole maze.
const MAX_PATTERNS: usize = 8_000_000;

/// `None` if the search gave up.
pub fn richest_route(course: &Course, worth: impl Fn(Cell) -> u32, cancel: &Cancel) -> Option<Richest> {
    search_within(course, worth, MAX_PATTERNS, cancel).richest
}

pub(super) struct Searched {
    /// `None` if the search gave up.
    pub richest: Option<Richest>,
    /// How much of its budget it spent.
    pub patterns: usize,
}

fn search_within(course: &Course, worth: impl Fn(Cell) -> u32, budget: usize, cancel: &Cancel) -> Searched {
    let graph = Graph::new(course);
    let order = cheapest_order(&graph, cancel);
    let mut slots = Slots::new(&graph);
    let mut search = Search::new();
    let mut patterns = 0;
    for &index in &order {
        let corridor = &graph.corridors[index];
        match slots.ends_of(corridor) {
            Some(ends) if patterns <= budget && !cancel.is_requested() => {
                search.decide(ends, doubled_coins(&graph, corridor, &worth), corridor.steps.len() as u32);
                patterns += search.patterns.len();
            }
            _ => return Searched { richest: None, patterns },
        }
    }
    let mut path = Maze::closed(course.grid());
    for place in search.used_corridors() {
        for &(cell, way) in &graph.corridors[order[place]].steps {
            path.open(cell, way);
        }
    }
    let route = Finder::Bfs.find(&Course::new(path, course.start, course.goals().to_vec()));
    let richest = route.zip(search.best).map(|(route, best)| Richest { route, paths: best.merit.ways });
    Searched { richest, patterns }
}

/// A junction on a path has two of its corridors, so each counts its ends once and its own cells twice.
fn doubled_coins(graph: &Graph, corridor: &Corridor, worth: impl Fn(Cell) -> u32) -> u32 {
    let inside: u32 = corridor.steps[1..].iter().map(|&(cell, _)| worth(cell)).sum();
    let ends: u32 = corridor.ends.iter().map(|&end| worth(graph.junctions[end])).sum();
    2 * inside + ends
}

/// One end of the corridor being decided.
#[derive(Clone, Copy)]
struct End {
    slot: usize,
    /// Whether this is the junction's last corridor, after which its slot is free.
    is_last: bool,
}

/// Which half-decided junction is in which slot of a [`Pattern`].
struct Slots {
    holders: [Option<Junction>; SLOTS],
    undecided: Vec<usize>,
    /// The slots that the corridor being decided will free.
    freed: Vec<usize>,
}

impl Slots {
    fn new(graph: &Graph) -> Self {
        let mut holders = [None; SLOTS];
        holders[START] = Some(START);
        holders[GOAL] = Some(GOAL);
        Self { holders, undecided: graph.corridors_at.iter().map(Vec::len).collect(), freed: Vec::new() }
    }

    /// The ends of the next corridor. `None` if every slot is full.
    fn ends_of(&mut self, corridor: &Corridor) -> Option<[End; 2]> {
        for slot in self.freed.drain(..) {
            self.holders[slot] = None;
        }
        Some([self.end_at(corridor.ends[0])?, self.end_at(corridor.ends[1])?])
    }

    fn end_at(&mut self, junction: Junction) -> Option<End> {
        let find = |holder| self.holders.iter().position(|&held| held == holder);
        let slot = find(Some(junction)).or_else(|| find(None))?;
        self.holders[slot] = Some(junction);
        self.undecided[junction] -= 1;
        let is_last = self.undecided[junction] == 0;
        if is_last {
            self.freed.push(slot);
        }
        Some(End { slot, is_last })
    }
}

/// For each slot, the slot at the other end of its strand of path.
///
/// A junction that no strand touches is its own other end. The start and the goal begin as the two ends of
/// one strand, so a whole path is a strand that closes into a loop.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pattern([u8; SLOTS]);

/// In place of an other end, for a junction that a strand passes right through.
const PASSED: u8 = u8::MAX;

enum Joined {
    Open(Pattern),
    WholePath,
    Impossible,
}

impl Pattern {
    fn first() -> Self {
        let mut other_ends = std::array::from_fn(|slot| slot as u8);
        other_ends.swap(START, GOAL);
        Self(other_ends)
    }

    fn is_loose_end(self, slot: usize) -> bool {
        self.0[slot] != PASSED && usize::from(self.0[slot]) != slot
    }

    /// With a corridor between two slots.
    fn join(mut self, one: usize, other: usize) -> Joined {
        let far_of_one = self.0[one];
        let far_of_other = self.0[other];
        if far_of_one == PASSED || far_of_other == PASSED {
            return Joined::Impossible;
        }
        self.0[one] = PASSED;
        self.0[other] = PASSED;
        if usize::from(far_of_one) == other {
            let has_other_strands = (0..SLOTS).any(|slot| self.is_loose_end(slot));
            return if has_other_strands { Joined::Impossible } else { Joined::WholePath };
        }
        self.0[usize::from(far_of_one)] = far_of_other;
        self.0[usize::from(far_of_other)] = far_of_one;
        Joined::Open(self)
    }

    /// With the slots of finished junctions emptied. `None` if a strand would be left hanging at one.
    fn without_finished(mut self, ends: [End; 2]) -> Option<Self> {
        for End { slot, .. } in ends.into_iter().filter(|end| end.is_last) {
            if self.is_loose_end(slot) {
                return None;
            }
            self.0[slot] = slot as u8;
        }
        Some(self)
    }
}

/// How a pattern was reached: from which pattern of the corridor before, and whether by using this one.
#[derive(Clone, Copy)]
struct BackLink {
    source: u32,
    is_used: bool,
}

struct WholePath {
    merit: Merit,
    /// The place in the order of the corridor that completed it.
    place: usize,
    source: u32,
}

#[derive(Default)]
struct Search {
    /// Each with the merit of the ways to it.
    patterns: Vec<(Pattern, Merit)>,
    index_of: FxHashMap<Pattern, usize>,
    /// For each decided corridor, a link for each pattern that came of it.
    links: Vec<Vec<BackLink>>,
    best: Option<WholePath>,
}

impl Search {
    fn new() -> Self {
        Self { patterns: vec![(Pattern::first(), Merit::OF_NO_PATH_YET)], ..Self::default() }
    }

    fn decide(&mut self, ends: [End; 2], coins: u32, steps: u32) {
        let place = self.links.len();
        self.links.push(Vec::new());
        self.index_of.clear();
        for (source, (pattern, merit)) in (0..).zip(std::mem::take(&mut self.patterns)) {
            if let Some(unused) = pattern.without_finished(ends) {
                self.offer(unused, merit, BackLink { source, is_used: false });
            }
            let merit = merit.after(coins, steps);
            match pattern.join(ends[0].slot, ends[1].slot) {
                Joined::Open(joined) => {
                    if let Some(used) = joined.without_finished(ends) {
                        self.offer(used, merit, BackLink { source, is_used: true });
                    }
                }
                Joined::WholePath => self.offer_whole_path(WholePath { merit, place, source }),
                Joined::Impossible => {}
            }
        }
    }

    /// Keeps a way to reach a pattern, unless one as rich is known.
    fn offer(&mut self, pattern: Pattern, merit: Merit, link: BackLink) {
        let Some(links) = self.links.last_mut() else { return };
        match self.index_of.entry(pattern) {
            Entry::Vacant(slot) => {
                slot.insert(self.patterns.len());
                self.patterns.push((pattern, merit));
                links.push(link);
            }
            Entry::Occupied(slot) => {
                if self.patterns[*slot.get()].1.merge(merit) {
                    links[*slot.get()] = link;
                }
            }
        }
    }

    fn offer_whole_path(&mut self, found: WholePath) {
        let Some(best) = &mut self.best else { return self.best = Some(found) };
        if best.merit.merge(found.merit) {
            *best = WholePath { merit: best.merit, ..found };
        }
    }

    /// The places in the order of the best path's corridors.
    fn used_corridors(&self) -> Vec<usize> {
        let Some(best) = &self.best else { return Vec::new() };
        let mut used = vec![best.place];
        let mut source = best.source;
        for (place, links) in self.links[..best.place].iter().enumerate().rev() {
            let link = links[source as usize];
            if link.is_used {
                used.push(place);
            }
            source = link.source;
        }
        used
    }
}

/// The side of the window in each pass over the maze.
const SIDES: [usize; 5] = [12, 20, 12, 20, 28];
const PATTERNS_IN_ALL: usize = 8_000_000;
const PATTERNS_PER_WINDOW: usize = 300_000;

/// Never poorer than the route that it starts from.
pub fn enrich(course: &Course, mut route: Route, worth: impl Fn(Cell) -> u32, cancel: &Cancel) -> Route {
    let grid = course.grid();
    let mut budget = PATTERNS_IN_ALL;
    for side in SIDES {
        for top in (0..grid.rows).step_by(side / 2) {
            for left in (0..grid.cols).step_by(side / 2) {
                let is_in_window = |Spot { row, col }| {
                    (top..top + side).contains(&row) && (left..left + side).contains(&col)
                };
                let narrowed = route_and_window(course, &route, |cell| is_in_window(grid.spot(cell)));
                let search = search_within(&narrowed, &worth, budget.min(PATTERNS_PER_WINDOW), cancel);
                route = search.richest.map_or(route, |richest| richest.route);
                budget = budget.saturating_sub(search.patterns);
                if budget == 0 || cancel.is_requested() {
                    return route;
                }
            }
        }
    }
    route
}

/// The maze with only a route's passages, and those of the cells in a window.
fn route_and_window(course: &Course, route: &Route, is_in_window: impl Fn(Cell) -> bool) -> Course {
    let mut maze = Maze::closed(course.grid());
    for (cell, &way) in course.maze.walk(course.start, route.iter().copied()).zip(route) {
        maze.open(cell, way);
    }
    for cell in (0..course.grid().area()).filter(|&cell| is_in_window(cell)) {
        for (way, _) in course.maze.passages(cell) {
            maze.open(cell, way);
        }
    }
    Course::new(maze, course.start, course.goals().to_vec())
}
