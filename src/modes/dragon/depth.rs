//! Depth: the fewest times that any win must turn away from its goal.
//!
//! A turn that shortens the walk that is left is a *gain*, and an unbroken run of other turns is a *feint*.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::level::DragonMaze;
use super::state::State;
use super::turn::take_turn;
use super::walk_left::WalkLeft;
use crate::game::{Cancel, GameState, Move, Status};

/// From a state, whatever the time limit. `None` with no win, or if that takes more than `most_states`.
///
/// This is a 0-1 breadth-first search, in stages. Stage 0 is every state that gains alone lead to, stage 1
/// all that one feint leads to from those, stage 2 all that gains lead to from there, and so on. An earlier
/// stage is never worse, so each state is kept once, with its earliest.
pub(super) fn fewest_feints(
    maze: &DragonMaze,
    walk_left: &WalkLeft,
    from: State,
    most_states: usize,
    cancel: &Cancel,
) -> Option<u32> {
    if walk_left.is_walled_in(from) {
        return None;
    }
    let mut search = Search { stage: 0, stages: FxHashMap::default(), now: Vec::new(), later: Vec::new() };
    search.offer(from, 0);
    while let Some(state) = search.next_state() {
        if search.stages.len() > most_states || cancel.is_requested() {
            return None;
        }
        let is_feinting = search.stage % 2 == 1;
        for step in Move::ALL {
            let Ok(next) = take_turn(maze, state, step, |_| {}) else { continue };
            let changes_stage = walk_left.is_gain(state, next) == is_feinting;
            match next.status() {
                Status::Won => return Some(search.stage.div_ceil(2)),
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
