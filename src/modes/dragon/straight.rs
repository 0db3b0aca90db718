//! What becomes of the walks that head straight for the key and the exit.

use rustc_hash::FxHashMap;

use super::level::DragonMaze;
use super::solve::WalkLeft;
use super::tile::MAX_DRAGONS;
use super::turn::{State, take_turn};
use crate::game::{GameState, Move, Status};

/// A hint is given between two frames, so no more states than this are tried.
const MOST_STATES: usize = 20_000;

/// Of the walks in which every turn is a gain, whatever the time limit.
#[derive(Default)]
pub(super) struct StraightWalks {
    /// How many get out.
    escapes: u128,
    /// How many each dragon ends.
    pub catches: [u128; MAX_DRAGONS],
    /// Whether any meets a gate or a cracked wall, or there were too many to follow.
    pub may_be_barred: bool,
}

impl StraightWalks {
    pub fn of(maze: &DragonMaze, walk_left: &WalkLeft, from: State) -> Self {
        let mut walks = Self::default();
        let mut under_way = FxHashMap::from_iter([(from, 1_u128)]);
        let mut tried = 0;
        while !under_way.is_empty() && tried < MOST_STATES {
            tried += under_way.len();
            for (before, ways) in std::mem::take(&mut under_way) {
                let turns = Move::ALL.into_iter().flat_map(|step| take_turn(maze, before, step, |_| {}));
                let mut gains = turns.filter(|&after| walk_left.is_gain(before, after)).peekable();
                walks.may_be_barred |= gains.peek().is_none();
                for after in gains {
                    let tally = match after.dragon_on(after.player()) {
                        Some(dragon) => &mut walks.catches[dragon],
                        None if after.status() == Status::Playing => under_way.entry(after).or_default(),
                        None => &mut walks.escapes,
                    };
                    *tally = tally.saturating_add(ways);
                }
            }
        }
        walks.may_be_barred |= !under_way.is_empty();
        walks
    }

    pub fn all_get_out(&self) -> bool {
        !self.may_be_barred && self.catches == [0; MAX_DRAGONS]
    }
}

impl DragonMaze {
    /// How many shortest walks from the start get out.
    pub(in crate::modes) fn straight_escapes(&self) -> u128 {
        StraightWalks::of(self, &WalkLeft::new(self), State::first(self)).escapes
    }
}
