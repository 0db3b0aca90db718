//! Holding a level to the conditions of a rung.
//!
//! Each game states its conditions once. A climb hears of those that are missed as a penalty, and an author in words.
//! A climb is also held to some finer ones, which would be a poor use of an author's time.

use super::cancel::Cancel;
use super::rung::Rung;

/// A search gives up at this many times the rung's effort.
const EFFORT_TO_SPARE: u32 = 2;
/// Slow conditions are tested only once the penalty for the others is this small.
const NEARLY_THERE: u32 = 3;
const FIRST_RUNG_TO_PUT_EFFORT_FIRST: u32 = 11;
/// From this rung up a level may miss one wish, since meeting them all would take several times as long.
const FIRST_RUNG_TO_MISS_A_WISH: u32 = 4;
pub(super) const MISSED_WISH: u32 = 1;
const UNMEASURED_EFFORT: u32 = 4;

/// Each method gives `None` as soon as the penalty is too large, so that the rest need not be tested.
///
/// An effort that is half what it should be costs 6 or more, and a missed condition 2 or more. A `fault` is a sentence
/// that says what is wrong, and is asked for only when there is an author to tell.
pub struct Judge {
    pub rung: Rung,
    pub cancel: Cancel,
    penalty: u32,
    most: u32,
    /// Settled when the first slow condition comes.
    is_nearly_there: Option<bool>,
    for_author: Option<Report>,
}

struct Report {
    effort: u32,
    faults: Vec<String>,
}

impl Judge {
    fn new(rung: Rung, most: u32, cancel: Cancel) -> Self {
        Self { rung, cancel, penalty: 0, most, is_nearly_there: None, for_author: None }
    }

    /// `None` if it is more than `most`.
    pub(super) fn penalty(
        rung: Rung,
        most: u32,
        conditions: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Option<u32> {
        let mut judge = Self::new(rung, most, Cancel::default());
        conditions(&mut judge)?;
        Some(judge.penalty)
    }

    /// Whether some of a climb's conditions are all met.
    pub fn passes(rung: Rung, conditions: impl FnOnce(&mut Self) -> Option<()>) -> bool {
        Self::penalty(rung, 0, conditions).is_some()
    }

    /// What a level of this effort misses of its rung's conditions.
    pub fn faults(
        effort: u32,
        cancel: &Cancel,
        conditions: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Vec<String> {
        let mut judge = Self::new(Rung::of_effort(effort), u32::MAX, cancel.clone());
        judge.is_nearly_there = Some(true);
        judge.for_author = Some(Report { effort, faults: Vec::new() });
        conditions(&mut judge);
        judge.for_author.map(|report| report.faults).unwrap_or_default()
    }

    /// For a penalty of which an author is not told.
    pub fn add(&mut self, penalty: u32) -> Option<()> {
        self.penalty += penalty;
        (self.penalty <= self.most).then_some(())
    }

    /// For a condition that can be missed by more or less. A penalty of 0 means that it is met.
    pub fn charge<Text: Into<String>>(&mut self, penalty: u32, fault: impl FnOnce() -> Text) -> Option<()> {
        if let Some(report) = self.for_author.as_mut().filter(|_| penalty > 0) {
            report.faults.push(fault().into());
        }
        self.add(penalty)
    }

    pub fn require(&mut self, penalty: u32, is_met: bool, fault: &str) -> Option<()> {
        self.charge(if is_met { 0 } else { penalty }, || fault)
    }

    /// Whether the finer conditions apply.
    pub fn is_for_a_climb(&self) -> bool {
        self.for_author.is_none()
    }

    /// For a finer condition.
    pub fn insist(&mut self, is_met: bool) -> Option<()> {
        self.insist_at_least(1, is_met.into())
    }

    /// For a finer condition that counts something. Missing it by one costs less than by more.
    pub fn insist_at_least(&mut self, least: usize, count: usize) -> Option<()> {
        self.add(2 * least.saturating_sub(count).min(2) as u32)
    }

    pub fn insist_at_most(&mut self, most: usize, count: usize) -> Option<()> {
        self.insist_at_least(count, most)
    }

    /// Whether slow conditions are worth testing.
    pub fn is_nearly_there(&mut self) -> bool {
        *self.is_nearly_there.get_or_insert(self.penalty <= NEARLY_THERE)
    }

    /// For what makes a level better, but is not worth a long wait. Every condition costs more.
    pub fn wish(&mut self, is_met: bool) -> Option<()> {
        if self.rung.number() < FIRST_RUNG_TO_MISS_A_WISH {
            return self.insist(is_met);
        }
        self.add(if is_met { 0 } else { MISSED_WISH })
    }

    /// For a condition that is nearly always met, and slow to test. It is passed over until all before it are met.
    pub fn require_last(&mut self, is_met: impl FnOnce() -> bool, fault: &str) -> Option<()> {
        let is_due = !self.is_for_a_climb() || self.penalty <= MISSED_WISH;
        self.require(2, !is_due || is_met(), fault)
    }

    /// For a finer condition of that kind. That each piece matters is one, since an author is told of that apart.
    pub fn insist_last(&mut self, is_met: impl FnOnce() -> bool) -> Option<()> {
        if self.is_for_a_climb() { self.require_last(is_met, "") } else { Some(()) }
    }

    /// `measure` is told where it may give up. Returns the effort.
    pub fn effort(&mut self, measure: impl FnOnce(u32) -> Option<u32>) -> Option<u32> {
        // An author's level is held to the rung that its effort gives it.
        if let Some(report) = &self.for_author {
            return Some(report.effort);
        }
        let wanted = self.rung.efforts();
        if !puts_effort_first(self.rung) && self.penalty > NEARLY_THERE {
            // A low effort is soon found once the rest is right, and would only hinder a climb until then.
            return self.add(UNMEASURED_EFFORT).map(|()| wanted.start);
        }
        let effort = measure(EFFORT_TO_SPARE * wanted.start)?;
        // A climb needs leading up to the effort. It drifts down by itself, and a push would cost it its idea.
        let shortfall = quarters_of_a_doubling(wanted.start).saturating_sub(quarters_of_a_doubling(effort));
        let weight = if puts_effort_first(self.rung) { 2 } else { 1 };
        self.add(weight * shortfall)?;
        self.add(if wanted.contains(&effort) { 0 } else { 2 })?;
        Some(effort)
    }
}

/// There effort counts double, or a climb would settle on an easy level that meets all the rest.
pub(super) fn puts_effort_first(rung: Rung) -> bool {
    rung.number() >= FIRST_RUNG_TO_PUT_EFFORT_FIRST
}

/// A logarithm with no floats, which could differ between platforms.
fn quarters_of_a_doubling(effort: u32) -> u32 {
    u128::from(effort).pow(4).ilog2()
}
