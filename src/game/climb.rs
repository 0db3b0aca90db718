//! Making a level for a rung, by climbing to it.
//!
//! A random sketch is changed a little at a time. Each change is given a penalty, for how far its effort is from the
//! rung and for each condition that it misses, and is kept unless it is clearly worse. The climb ends when the penalty is 0.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::cancel::Cancel;
use super::judge::{Judge, MISSED_WISH, puts_effort_first};
use super::rung::Rung;
use crate::maze::Dice;

/// A level that misses only a wish is taken after this many more changes that do not mend it.
const POLISH: u64 = 150;

/// The size, the pieces and the idea of a level to be made. Each game has its own.
pub trait Mix {
    /// A level in a form that is easy to change.
    type Sketch: Clone + Hash + Send;

    fn choose(rung: Rung, dice: &mut Dice) -> Self;

    /// A climb that is far from done starts again after this many changes with no gain.
    fn patience(&self) -> u64;

    /// `None`, here and from [`Self::changed`], if chance gave something that is no level at all.
    fn sketch(&self, dice: &mut Dice) -> Option<Self::Sketch>;

    fn changed(&self, sketch: &Self::Sketch, dice: &mut Dice) -> Option<Self::Sketch>;

    /// Puts the sketch's effort and each condition to the judge, the cheapest first. `None` rejects it.
    fn judge(&self, sketch: &Self::Sketch, judge: &mut Judge) -> Option<()>;

    /// `None` if it is more than `most`.
    fn penalty(&self, sketch: &Self::Sketch, rung: Rung, most: u32) -> Option<u32> {
        Judge::penalty(rung, most, |judge| self.judge(sketch, judge))
    }
}

#[derive(Clone, Copy)]
pub enum Cores {
    /// For work in the background, which must leave the others free.
    One,
    All,
}

/// `None` only if cancelled.
///
/// Climbs race in pairs, each pair on a mix of its own. The level is that of the earliest pair to succeed, and of its
/// climb that took fewer tries. No clock comes into that, so the level is the same on any number of cores.
pub fn climb<M: Mix>(rung: Rung, seed: u64, cores: Cores, cancel: &Cancel) -> Option<M::Sketch> {
    let first_seed = Dice::new(seed).word().wrapping_add(u64::from(rung.number()) << 32);
    let next_climb = AtomicU64::new(0);
    let winning_place = AtomicU64::new(u64::MAX);
    let climb_until_one_wins = || loop {
        let number = next_climb.fetch_add(1, Ordering::Relaxed);
        let pair = number / 2;
        let place_after = |tries: u64| (pair << 32) | (tries << 1) | (number % 2);
        let can_win_after =
            |tries| !cancel.is_requested() && place_after(tries) < winning_place.load(Ordering::Relaxed);
        if !can_win_after(0) {
            return None;
        }
        let mix = M::choose(rung, &mut Dice::new(!first_seed.wrapping_add(pair)));
        let dice = &mut Dice::new(first_seed.wrapping_add(number));
        if let Some((sketch, tries)) = climb_once(&mix, rung, dice, can_win_after, cancel) {
            winning_place.fetch_min(place_after(tries), Ordering::Relaxed);
            break Some((place_after(tries), sketch));
        }
    };
    let workers = match cores {
        Cores::One => 1,
        Cores::All => rayon::current_num_threads(),
    };
    // A worker that has won goes on, in case the other climb of its pair has not been run.
    let wins_of_a_worker = |_| std::iter::from_fn(climb_until_one_wins);
    let wins = (0..workers).into_par_iter().with_max_len(1).flat_map_iter(wins_of_a_worker);
    let (_, sketch) = wins.min_by(|(place, _), (other_place, _)| place.cmp(other_place))?;
    // A cancelled climb might have won.
    Some(sketch).filter(|_| !cancel.is_requested())
}

/// The level, and the tries that it took. `None` if it stops gaining first, or may not go on.
fn climb_once<M: Mix>(
    mix: &M,
    rung: Rung,
    dice: &mut Dice,
    may_go_on: impl Fn(u64) -> bool,
    cancel: &Cancel,
) -> Option<(M::Sketch, u64)> {
    let mut present: Option<(M::Sketch, u32)> = None;
    let mut least_penalty = u32::MAX;
    let mut good_enough = None;
    // A high effort takes many small gains.
    let patience = if puts_effort_first(rung) { 2 * mix.patience() } else { mix.patience() };
    let mut last_try = patience;
    let mut tries = 0;
    let mut tried = FxHashSet::default();
    while tries < last_try {
        tries += 1;
        if !may_go_on(tries) {
            return None;
        }
        cancel.count_a_try();
        let (candidate, most) = match &present {
            Some((sketch, penalty)) => (mix.changed(sketch, dice), penalty + leeway(rung, dice)),
            None => (mix.sketch(dice), u32::MAX),
        };
        // A sketch that has been tried would only lead the climb in a circle.
        let candidate = candidate.filter(|sketch| tried.insert(fingerprint(sketch)));
        let Some(candidate) = candidate else { continue };
        let Some(penalty) = mix.penalty(&candidate, rung, most) else { continue };
        if penalty == 0 {
            return Some((candidate, tries));
        }
        if penalty < least_penalty {
            least_penalty = penalty;
            last_try = tries + longer_wait(patience, penalty);
            if penalty == MISSED_WISH {
                good_enough = Some(candidate.clone());
                last_try = tries + POLISH;
            }
        }
        present = Some((candidate, penalty));
    }
    good_enough.map(|sketch| (sketch, tries))
}

/// It has 64 bits on every platform, so that no two sketches of a climb share one.
fn fingerprint(sketch: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(sketch)
}

/// A climb that is nearly there is worth a longer wait.
fn longer_wait(patience: u64, penalty: u32) -> u64 {
    patience + 16 * patience / u64::from(penalty).pow(2)
}

/// How much worse a change may be and still be kept. Mostly that is nothing, and seldom is it much.
fn leeway(rung: Rung, dice: &mut Dice) -> u32 {
    // Penalties swing more widely where effort counts double.
    dice.word().trailing_zeros() / if puts_effort_first(rung) { 1 } else { 2 }
}
