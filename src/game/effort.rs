//! Effort: how many positions a hopeful player looks at before finding the answer.
//!
//! That player always goes on from the most promising position seen so far, and drops those that plainly cannot
//! lead to the answer. Each game says what promises, and what is plain.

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
    let room = most.saturating_mul(2).min(1500) as usize;
    let mut most_spared = FxHashMap::with_capacity_and_hasher(room, Default::default());
    most_spared.insert(View::identity(&start), View::moves_to_spare(&start));
    // In the order seen. One that has been opened is taken out.
    let mut seen = Vec::with_capacity(room);
    seen.push(Some(start));
    // The earliest of the most promising comes first. One number is quicker to compare than two.
    let priority = |promise: u32, index: usize| u64::from(promise) << 32 | u64::from(!(index as u32));
    let mut unopened = BinaryHeap::with_capacity(room);
    unopened.push(priority(0, 0));
    for opened in (1..=most).take_while(|_| !cancel.is_requested()) {
        let index = !(unopened.pop()? as u32);
        let position = seen[index as usize].take()?;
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
                unopened.push(priority(promise, seen.len()));
                seen.push(Some(next));
            }
        }
    }
    None
}
