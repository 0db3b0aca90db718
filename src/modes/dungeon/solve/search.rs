//! The best haul in a dungeon with pieces, where order matters: breadth-first search over whole states.
//!
//! Coming to a state later only leaves less light, so each is kept once, from its first arrival.

use std::borrow::Cow;
use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::{Aim, Cancel, GameState, Move, Status, Tally};
use crate::maze::route::Route;
use crate::maze::{Cell, Direction, set_bits};
use crate::modes::dungeon::level::Dungeon;
use crate::modes::dungeon::turn::{Situation, State, Thief, take_turn};

/// The budget of one search.
const MOST_STATES: usize = 3_000_000;
/// About what a small dungeon has. Room for them is made at once, since the ladder searches thousands of those.
const FEW_STATES: usize = 200;
/// The states that a quick search keeps after each move: more than the largest dungeon has locations.
const BEAM_WIDTH: usize = 1500;

#[derive(Clone)]
pub(crate) struct Haul {
    pub route: Route,
    /// The score at End, and the length of the route.
    pub tally: Tally,
}

pub(super) struct Searched {
    pub best: Option<Haul>,
    /// Whether no better haul can exist.
    pub is_exact: bool,
}

/// A quick search comes first. It is exact in a small dungeon, and in a large one it gives a haul to beat.
pub(super) fn best_haul(dungeon: &Dungeon, from: State, cancel: &Cancel) -> Searched {
    let quick = Search::new(dungeon, None).run(from, BEAM_WIDTH, cancel);
    if quick.is_exact { quick } else { Search::new(dungeon, quick.best).run(from, usize::MAX, cancel) }
}

/// For a small dungeon, which needs no quick search first. `None` with no win, or past the budget.
pub(crate) fn exact_haul(dungeon: &Dungeon, from: State, cancel: &Cancel) -> Option<Haul> {
    let searched = Search::new(dungeon, None).run(from, usize::MAX, cancel);
    searched.best.filter(|_| searched.is_exact)
}

/// Whether a player would make the move that leads from one state to another.
type Habit<'a> = &'a dyn Fn(State, State) -> bool;

/// The best haul in a small dungeon, or `None` if it is under `least`. That bound spares the search most of its states.
pub(crate) fn haul_of_at_least(
    dungeon: &Dungeon,
    from: State,
    least: u32,
    habit: Option<Habit<'_>>,
    cancel: &Cancel,
) -> Option<u32> {
    let to_beat = Haul { route: Route::new(), tally: Tally { score: least, moves: u32::MAX } };
    let search = Search { habit, ..Search::new(dungeon, Some(to_beat)) };
    let best = search.run(from, usize::MAX, cancel).best?;
    (!best.route.is_empty()).then_some(best.tally.score)
}

/// A shortest way to End, treasure aside. The thief cannot hinder that, so there are few states.
pub(super) fn quickest_way_out(dungeon: &Dungeon, from: State, cancel: &Cancel) -> Searched {
    let nothing_to_take = State { thief: None, hoards_taken: u32::MAX, ..from };
    Search::new(dungeon, None).run(nothing_to_take, usize::MAX, cancel)
}

/// The last step of a route, and the index of the step before it.
#[derive(Clone, Copy)]
struct Link {
    way: Direction,
    before: Option<u32>,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    last_step: Option<u32>,
}

struct Search<'a> {
    dungeon: &'a Dungeon,
    /// Each treasure cave, with the walk to it from every location.
    hoards: Vec<(Cell, Cow<'a, [u32]>)>,
    /// For each set of fallen bridges that has been met, but the empty one.
    walks_to_end: FxHashMap<u8, Vec<u32>>,
    seen: FxHashSet<Situation>,
    links: Vec<Link>,
    best: Option<Haul>,
    habit: Option<Habit<'a>>,
}

impl<'a> Search<'a> {
    fn new(dungeon: &'a Dungeon, best: Option<Haul>) -> Self {
        let with_walks = |(cave, _)| (cave, dungeon.walks_from(cave));
        Self {
            dungeon,
            hoards: dungeon.hoards().map(with_walks).collect(),
            walks_to_end: FxHashMap::default(),
            seen: FxHashSet::with_capacity_and_hasher(FEW_STATES, Default::default()),
            links: Vec::with_capacity(FEW_STATES),
            best,
            habit: None,
        }
    }

    /// Keeps only the richest `width` states after each move.
    fn run(mut self, from: State, width: usize, cancel: &Cancel) -> Searched {
        let mut is_exact = true;
        let [mut layer, mut next_layer] = [(); 2].map(|()| Vec::with_capacity(FEW_STATES / 4));
        layer.push(Node { state: from, last_step: None });
        let mut moves = 0;
        while !layer.is_empty() {
            moves += 1;
            for node in layer.drain(..) {
                if self.seen.len() > MOST_STATES || cancel.is_requested() {
                    return Searched { best: self.best, is_exact: false };
                }
                self.expand(node, moves, &mut next_layer);
            }
            if next_layer.len() > width {
                is_exact = false;
                next_layer.sort_by_key(|node| Reverse((node.state.haul, node.state.light)));
                next_layer.truncate(width);
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }
        Searched { best: self.best, is_exact }
    }

    /// `moves` is the length of the routes that this makes.
    fn expand(&mut self, node: Node, moves: u32, next_layer: &mut Vec<Node>) {
        for (way, _) in self.dungeon.course().maze.passages(node.state.player) {
            let Ok(state) = take_turn(self.dungeon, node.state, |_| false, Move::Step(way), |_| {}) else {
                continue;
            };
            let link = Link { way, before: node.last_step };
            let tally = Tally { score: state.haul, moves };
            match state.status() {
                _ if self.habit.is_some_and(|allows| !allows(node.state, state)) => {}
                Status::Won if self.beats_the_best(tally) => {
                    self.best = Some(Haul { route: self.retrace(link), tally })
                }
                Status::Playing if self.has_promise(state, moves) && self.seen.insert(state.situation()) => {
                    next_layer.push(Node { state, last_step: Some(self.links.len() as u32) });
                    self.links.push(link);
                }
                _ => {}
            }
        }
    }

    fn beats_the_best(&self, tally: Tally) -> bool {
        self.best.as_ref().is_none_or(|best| Aim::RichestThenFastest.compare(tally, best.tally).is_gt())
    }

    /// Whether it could beat the best so far, given all the oil and all the treasure that is near enough.
    fn has_promise(&mut self, state: State, moves: u32) -> bool {
        let dungeon = self.dungeon;
        let light = state.light_with_oil(dungeon);
        let to_end = match state.bridges_fallen {
            0 => dungeon.walks_to_end(),
            fallen => self.walks_to_end.entry(fallen).or_insert_with(|| state.walks_to_end(dungeon).into()),
        };
        let walk = to_end[state.player];
        if walk > light {
            return false;
        }

        // The thief may fetch what is too far for the player.
        let thief = state.thief.map_or(state.player, Thief::cell);
        let mut score = state.haul + state.thief.map_or(0, |thief| thief.sack.into());
        for hoard in set_bits(!u64::from(state.hoards_taken)).take_while(|&hoard| hoard < self.hoards.len()) {
            let (cave, walks) = &self.hoards[hoard];
            if walks[state.player].min(walks[thief]) + to_end[*cave] <= light {
                score += dungeon.worth(*cave);
            }
        }
        self.beats_the_best(Tally { score, moves: moves + walk })
    }

    fn retrace(&self, last: Link) -> Route {
        let links = std::iter::successors(Some(last), |link| Some(self.links[link.before? as usize]));
        let mut route: Route = links.map(|link| link.way).collect();
        route.reverse();
        route
    }
}
