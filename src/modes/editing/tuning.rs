//! Finding the small changes that make a draft harder or easier, by the ladder's measure.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::brush::Tweak;
use super::draft::Draft;
use crate::game::{Cancel, MOST_EFFORT};
use crate::maze::Dice;
use crate::modes::common::mode::Mode;

/// Enough draws to meet nearly every tweak of a level of the ladder's size. A larger one has too many to try.
const DRAWS: usize = 10_000;
const MOST_TWEAKS: usize = 1500;
const MOST_OFFERED: usize = 5;
/// A search gives up at this many times the draft's effort, since a leap like that is no small change.
const GREATEST_RISE: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Harder,
    Easier,
}

/// A tweak that does what was wished, and what it leads to.
#[derive(Clone)]
pub struct Offer {
    pub tweak: Tweak,
    pub effort: u32,
    pub par: u32,
    limit: Option<u32>,
}

/// One search for such tweaks.
pub struct Tuning {
    pub wish: Wish,
    pub draft: Draft,
    /// `None` if nothing wins the draft. Whatever does is then easier.
    pub effort: Option<u32>,
    /// The turns that its time limit leaves over par. They stay the same, since effort takes no notice of that limit.
    spare_turns: Option<u32>,
    /// In no order, so that a search which is cut short has looked all over the level.
    pub tweaks: Vec<Tweak>,
}

#[derive(Debug, thiserror::Error)]
pub enum CannotTune {
    #[error("This level cannot be won as it is. Ask for an easier one.")]
    NoWin,
    #[error("This level is too large or too hard for its effort to be measured.")]
    NoMeasure,
}

impl Tuning {
    pub fn new(wish: Wish, draft: Draft, cancel: &Cancel) -> Result<Self, CannotTune> {
        let puzzle = draft.puzzle();
        let verdict = puzzle.solve(cancel);
        let effort = match (verdict.is_solvable(), wish) {
            (Some(false), Wish::Harder) => return Err(CannotTune::NoWin),
            (Some(false), Wish::Easier) => None,
            _ => Some(puzzle.effort(&verdict, cancel).ok_or(CannotTune::NoMeasure)?),
        };
        let time_limit = draft.limit.filter(|_| draft.mode() == Mode::Dragon);
        let spare_turns = time_limit.map(|limit| verdict.best().map_or(0, |best| limit - best.moves));
        Ok(Self { wish, effort, spare_turns, tweaks: tweaks_of(&draft, cancel), draft })
    }

    /// Tries some of the tweaks, on all cores.
    pub fn offers_among(&self, tweaks: &[Tweak], cancel: &Cancel) -> Vec<Offer> {
        tweaks
            .par_iter()
            .filter(|_| !cancel.is_requested())
            .filter_map(|tweak| self.offer(tweak, cancel))
            .collect()
    }

    fn offer(&self, tweak: &Tweak, cancel: &Cancel) -> Option<Offer> {
        let mut draft =
            self.tweaked(tweak).filter(|draft| *draft != self.draft && draft.what_is_missing().is_none())?;
        draft.limit.take_if(|_| self.spare_turns.is_some());
        let wanted = match (self.wish, self.effort) {
            (Wish::Harder, Some(now)) => now + 1..=MOST_EFFORT.min(GREATEST_RISE * now),
            (_, now) => 0..=now.map_or(MOST_EFFORT, |now| now - 1),
        };
        let puzzle = draft.puzzle();
        let effort = puzzle.effort_up_to(*wanted.end(), cancel).filter(|effort| wanted.contains(effort))?;
        let par = puzzle.solve(cancel).best()?.moves;
        let limit = self.spare_turns.map(|spare| par.saturating_add(spare)).or(draft.limit);
        Some(Offer { tweak: tweak.clone(), effort, par, limit })
    }

    fn tweaked(&self, tweak: &Tweak) -> Option<Draft> {
        tweak.edits.iter().try_fold(self.draft.clone(), |draft, &edit| draft.edited(edit).ok())
    }

    pub fn draft_with(&self, offer: &Offer) -> Draft {
        let mut draft = self.tweaked(&offer.tweak).unwrap_or_else(|| self.draft.clone());
        draft.limit = offer.limit;
        draft
    }

    /// A few that range from the greatest change of effort to the least.
    pub fn shortlist(&self, found: &[Offer]) -> Vec<Offer> {
        let mut offers = found.to_vec();
        offers.sort_by_key(|offer| offer.effort);
        offers.dedup_by_key(|offer| offer.effort);
        if self.wish == Wish::Harder {
            offers.reverse();
        }
        let count = offers.len().min(MOST_OFFERED);
        (0..count).map(|place| offers[place * offers.len() / count].clone()).collect()
    }
}

fn tweaks_of(draft: &Draft, cancel: &Cancel) -> Vec<Tweak> {
    let dice = &mut Dice::new(1);
    let mut seen = FxHashSet::default();
    let drawn =
        (0..DRAWS).take_while(|_| !cancel.is_requested()).filter_map(|_| draft.inner().any_tweak(dice));
    drawn.filter(|tweak| seen.insert(format!("{:?}", tweak.edits))).take(MOST_TWEAKS).collect()
}
