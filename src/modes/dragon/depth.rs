//! Depth: the fewest times that any win must turn away from its goal.
//!
//! A turn that shortens the walk that is left is a *gain*, and an unbroken run of other turns is a *feint*.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::level::DragonMaze;
use super::solve::{Bounds, FEW_STATES, WalkLeft, turns_to_escape};
use super::turn::{State, take_turn};
use crate::game::{Cancel, GameState, Move, Status};

/// `None` with no win at any time limit, or past the budget.
pub fn depth(maze: &DragonMaze, from: State, cancel: &Cancel) -> Option<u32> {
    fewest_feints(maze, &WalkLeft::new(maze), from, u32::MAX, Bounds::EXACT.most_states, cancel)
}

/// From a state, whatever the time limit. `None` with no win, or if that takes more than `most_states`.
/// It stops counting at `enough`, whether or not a win lies beyond.
///
/// This is a 0-1 breadth-first search, in stages. Stage 0 is every state that gains alone lead to, stage 1
/// all that one feint leads to from those, stage 2 all that gains lead to from there, and so on. An earlier
/// stage is never worse, so each state is kept once, with its earliest.
pub(super) fn fewest_feints(
    maze: &DragonMaze,
    walk_left: &WalkLeft,
    from: State,
    enough: u32,
    most_states: usize,
    cancel: &Cancel,
) -> Option<u32> {
    if walk_left.is_walled_in(from) {
        return None;
    }
    let stages = FxHashMap::with_capacity_and_hasher(FEW_STATES, Default::default());
    let [now, later] = [(); 2].map(|()| Vec::with_capacity(FEW_STATES));
    let mut search = Search { stage: 0, stages, now, later };
    search.offer(from, 0);
    while let Some(state) = search.next_state() {
        if search.stages.len() > most_states || cancel.is_requested() {
            return None;
        }
        let feints = search.stage.div_ceil(2);
        if feints >= enough {
            return Some(feints);
        }
        let is_feinting = search.stage % 2 == 1;
        for step in Move::ALL {
            let Ok(next) = take_turn(maze, state, step, |_| {}) else { continue };
            let changes_stage = walk_left.is_gain(state, next) == is_feinting;
            match next.status() {
                Status::Won => return Some(feints),
                Status::Playing => search.offer(next, search.stage + u32::from(changes_stage)),
                Status::Lost => {}
            }
        }
    }
    None
}

struct Search {
    stage: u32,
    stages: FxHashMap<State, u32>,
    /// The states of this stage that are still to be tried, and those found so far for the next.
    now: Vec<State>,
    later: Vec<State>,
}

impl Search {
    fn offer(&mut self, state: State, stage: u32) {
        match self.stages.entry(state) {
            Entry::Occupied(known) if *known.get() <= stage => return,
            entry => _ = entry.insert_entry(stage),
        }
        if stage == self.stage { self.now.push(state) } else { self.later.push(state) }
    }

    fn next_state(&mut self) -> Option<State> {
        if self.now.is_empty() {
            self.stage += 1;
            std::mem::swap(&mut self.now, &mut self.later);
            // Some were reached in the last stage after all.
            self.now.retain(|state| self.stages[state] == self.stage);
        }
        self.now.pop()
    }
}

/// Compared field by field. Both are exact measures, so a better solver climbs the same way.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DepthAndPar {
    pub depth: u32,
    pub par: u32,
}

impl DepthAndPar {
    /// `None` unless it can be won within the bounds, and is this deep at least. The cheaper test comes first.
    pub fn of(maze: &DragonMaze, least_depth: u32, bounds: Bounds, cancel: &Cancel) -> Option<Self> {
        let walk_left = WalkLeft::new(maze);
        let depth =
            fewest_feints(maze, &walk_left, State::first(maze), u32::MAX, bounds.most_states, cancel)?;
        if depth < least_depth {
            return None;
        }
        Some(Self { depth, par: turns_to_escape(maze, &walk_left, bounds)? })
    }
}
