//! The only source of chance.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Seeded chance that is the same on every platform and in every release.
///
/// `rand` may change its ranges and shuffles in any minor version, so only a named generator's raw words
/// are taken from it. Changing anything here changes the level that every ID names.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`. The bias is below `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Each item is as likely as its weight. `None` if there are none.
    pub fn pick_by_weight<T: Copy>(&mut self, items: &[(T, u32)]) -> Option<T> {
        let total = items.iter().map(|&(_, weight)| weight).reduce(|sum, weight| sum + weight)?;
        let lot = self.below(total as usize) as u32;
        let mut lots_so_far = 0;
        let holds_the_lot = |&&(_, weight): &&(T, u32)| {
            lots_so_far += weight;
            lot < lots_so_far
        };
        items.iter().find(holds_the_lot).map(|&(item, _)| item)
    }

    /// Moves `count` random items to the front, in random order, and returns them.
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for place in 0..count {
            let chosen = place + self.below(items.len() - place);
            items.swap(place, chosen);
        }
        &items[..count]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.draw(items, items.len());
    }
}
