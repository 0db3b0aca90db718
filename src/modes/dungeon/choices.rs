//! How much there is to choose from in a small dungeon with a torch.

use rustc_hash::FxHashMap;

use super::level::Dungeon;
use super::turn::{State, take_turn};
use crate::game::{GameState, Move, Status};

#[derive(Default)]
pub(super) struct Choices {
    /// Those that can be reached with light enough to get to End.
    pub positions: usize,
    pub best_routes: usize,
}

impl Choices {
    pub fn of(dungeon: &Dungeon, best: u32) -> Self {
        let mut choices = Self::default();
        // Each position that so many moves lead to, with the number of routes to it.
        let mut layer = FxHashMap::from_iter([(State::first(dungeon), 1)]);
        let mut next_layer = FxHashMap::default();
        while !layer.is_empty() {
            choices.positions += layer.len();
            for (state, routes) in layer.drain() {
                match state.status() {
                    Status::Playing => ways_on(dungeon, state)
                        .for_each(|next| *next_layer.entry(next).or_default() += routes),
                    Status::Won if state.haul == best => choices.best_routes += routes,
                    Status::Won | Status::Lost => {}
                }
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }
        choices
    }
}

fn ways_on(dungeon: &Dungeon, state: State) -> impl Iterator<Item = State> {
    let turns =
        Move::ALL.into_iter().filter_map(move |step| take_turn(dungeon, state, |_| false, step, |_| {}).ok());
    turns.filter(|next| dungeon.walks_to_end()[next.player] <= next.light_with_oil(dungeon))
}
