//! Effort: how many positions a hopeful player looks at before finding the answer.
//!
//! That player always goes on from the most promising position seen so far, and drops those that plainly cannot
//! lead to the answer. Each game says what promises, and what is plain.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::cancel::Cancel;
use super::moves::Move;
use crate::maze::Direction::{East, North, South, West};

/// A level that takes more than this has no effort.
pub const MOST_EFFORT: u32 = 100_000;

const ORDER_OF_TRYING: [Move; 5] =
    [Move::Step(North), Move::Step(South), Move::Step(West), Move::Step(East), Move::Wait];

/// A level, as the hopeful player sees it.
pub trait HopefulView {
    type Position;
    /// What makes two positions the same.
    type Identity: Hash + Eq;

    fn start(&self) -> Self::Position;

    fn try_move(&self, from: &Self::Position, step: Move) -> Tried<Self::Position>;

    fn identity(position: &Self::Position) -> Self::Identity;

    /// A position that is reached again with more moves to spare than ever before is seen anew.
    fn moves_to_spare(_: &Self::Position) -> u32 {
        0
    }

    /// The higher, the more promising. `None` drops the position.
    fn promise(&mut self, position: &Self::Position) -> Option<u32>;
}

pub enum Tried<Position> {
    Solves,
    LeadsTo(Position),
    /// It is refused, or it ends the game without solving the level.
    LeadsNowhere,
}

/// `None` if nothing solves the level within `most` positions.
pub fn effort<View: HopefulView>(mut view: View, most: u32, cancel: &Cancel) -> Option<u32> {
    let start = view.start();
    // The ladder runs small searches by the thousand, and a table that grows slows them.
    let mut most_spared = FxHashMap::with_capacity_and_hasher(most.min(1000) as usize, Default::default());
    most_spared.insert(View::identity(&start), View::moves_to_spare(&start));
    // In the order seen. One that has been opened is taken out.
    let mut seen = vec![Some(start)];
    let mut unopened = BinaryHeap::from([(0, Reverse(0))]);
    for opened in (1..=most).take_while(|_| !cancel.is_requested()) {
        let (_, Reverse(index)) = unopened.pop()?;
        let position = seen[index].take()?;
        for step in ORDER_OF_TRYING {
            let next = match view.try_move(&position, step) {
                Tried::Solves => return Some(opened),
                Tried::LeadsTo(next) => next,
                Tried::LeadsNowhere => continue,
            };
            let spare = View::moves_to_spare(&next);
            match most_spared.entry(View::identity(&next)) {
                Entry::Occupied(known) if *known.get() >= spare => continue,
                entry => _ = entry.insert_entry(spare),
            }
            if let Some(promise) = view.promise(&next) {
                unopened.push((promise, Reverse(seen.len())));
                seen.push(Some(next));
            }
        }
    }
    None
}
