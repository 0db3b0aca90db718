//! What keeps a dungeon lively.

use std::cell::LazyCell;
use std::ops::RangeInclusive;

use super::chase::{Catch, Chase, Turn};
use super::choices::Choices;
use super::haste::hasty_hauls;
use super::level::Dungeon;
use super::placed::Pieces;
use super::solve::greedy::greedy_walk;
use super::solve::search::{exact_haul, haul_of_at_least};
use super::turn::State;
use crate::game::{Cancel, Judge, Move, Plan, Playthrough, Rung, Tally};
use crate::maze::Direction;

/// With less, the torch that is two moves shorter would be next to none.
const LEAST_TORCH_TO_SHORTEN: u32 = 4;
/// These first moves of the best route with no thief must spoil best.
const OPENING: usize = 2;
/// Treasure of this worth is hard to walk past.
const LEAST_BAIT: u32 = 9;
/// To take treasure of more worth first surprises nobody.
const MOST_WORTH_TO_SNATCH: u32 = 6;
/// From here a chase is so long that it is puzzle enough, and few have a snatch, bait and no spare move as well.
const FIRST_RUNG_OF_A_LONG_CHASE: u32 = 18;
/// On these the player must also keep out of the thief's way. On the others, that takes too long to find.
const RUNGS_TO_DODGE: RangeInclusive<u32> = 5..=14;
/// More are toil to add up.
const MOST_HOARDS: usize = 6;
/// Below it, the puzzle may be how to get all the treasure.
const FIRST_RUNG_TO_LEAVE_TREASURE: u32 = 5;
/// From here an author's thief, too, must be turned aside and caught with a good share.
const FIRST_RUNG_OF_A_REAL_CHASE: u32 = 8;

pub(super) fn most_par(rung: Rung) -> usize {
    10 + 3 * rung.number() as usize / 4
}

/// The thief is caught no sooner than on this move, so that there has been time to use him.
pub(super) fn least_chase(rung: Rung) -> usize {
    match rung.number() as usize {
        rung @ ..=3 => 7 + rung,
        rung => (8 + rung / 2).max(11),
    }
}

/// With fewer, the route is all but forced.
fn least_positions(rung: Rung) -> usize {
    70 + 30 * rung.number() as usize
}

/// With more, there are moves to spare, and the player only waits for the thief.
fn most_best_routes(rung: Rung) -> usize {
    if is_long(rung) { 16 } else { 4 }
}

fn is_long(rung: Rung) -> bool {
    rung.number() >= FIRST_RUNG_OF_A_LONG_CHASE
}

impl Dungeon {
    /// Adds the conditions that a climb meets by the way it builds a dungeon.
    pub(in crate::modes) fn judge_for_an_author(&self, judge: &mut Judge) -> Option<()> {
        if !self.has_treasure() {
            return judge.require(1, false, "It has no treasure.");
        }
        judge_dungeon(&Playthrough::new(self.clone()), judge)?;
        let maze = &self.course().maze;
        let hoards = self.hoards().count();
        judge.require(1, self.torch.is_some(), "It has no torch.")?;
        judge.require(1, self.pieces().thief.is_some(), "It has no thief.")?;
        judge.charge(u32::from(hoards > MOST_HOARDS), || {
            format!("It has {hoards} treasure caves, against {MOST_HOARDS} at most.")
        })?;
        judge.require(1, self.pieces().flasks.len() <= 1, "It has more than one flask.")?;
        let wraps = maze.wraps(Direction::East) || maze.wraps(Direction::South);
        judge.require(1, !wraps, "It wraps round, as no level of the ladder does.")
    }
}

pub(super) fn judge_dungeon(unplayed: &Playthrough<Dungeon>, judge: &mut Judge) -> Option<()> {
    let cancel = &judge.cancel.clone();
    let dungeon = unplayed.level();
    let has_a_thief = dungeon.pieces().thief.is_some();
    let plan = best_plan(unplayed, cancel)?;
    let Tally { score: haul, moves: par } = plan.tally;
    let most_par = most_par(judge.rung) as u32;
    judge.charge(2 * par.saturating_sub(most_par), || {
        format!("It is long for its rung: {par} moves, against {most_par} at most.")
    })?;

    let left = dungeon.hoards().map(|(_, gems)| gems.worth()).sum::<u32>() - haul;
    judge.require(4, haul >= left, "Best is less than half of the treasure.")?;
    let may_take_all = judge.rung.number() < FIRST_RUNG_TO_LEAVE_TREASURE;
    judge.require(3, may_take_all || left > 0, "Best takes all the treasure.")?;
    judge.require(2, !plan.moves.windows(4).any(is_pacing), "Best paces to and fro.")?;
    if has_a_thief {
        judge_the_catch(&Chase::along(dungeon, &plan.moves), judge)?;
    }
    let foils_greed = || greedy_walk(dungeon, unplayed.end(), cancel).is_none_or(|walk| walk.haul < haul);
    judge.require_last(foils_greed, "Going for the nearest rich cave finds best.")?;
    judge.effort(|most| dungeon.effort(haul, most, cancel))?;

    let haul_unless_less = |other: Dungeon| {
        if other.has_pieces() {
            return haul_of_at_least(&other, State::first(&other), haul, None, cancel);
        }
        Some(best_plan(&Playthrough::new(other), cancel)?.tally.score).filter(|&score| score >= haul)
    };
    if has_a_thief {
        judge_the_thiefs_use(unplayed, haul, judge)?;
    }
    if let Some(torch) = dungeon.torch.filter(|&torch| torch >= LEAST_TORCH_TO_SHORTEN) {
        let needs_its_light = || haul_unless_less(dungeon.with_torch(Some(torch - 2))).is_none();
        judge.require_last(needs_its_light, "Two moves less of torch would not lower best.")?;
    }
    for pieces in with_one_flask_or_bridge_less(dungeon.pieces()) {
        judge.insist_last(|| haul_unless_less(Dungeon::clone(dungeon).with_pieces(pieces)) != Some(haul))?;
    }
    Some(())
}

/// He is a porter if best is higher than with no thief, and takes bait if a player who grabs cannot reach best.
fn judge_the_thiefs_use(unplayed: &Playthrough<Dungeon>, haul: u32, judge: &mut Judge) -> Option<()> {
    let cancel = &judge.cancel.clone();
    let dungeon = unplayed.level();
    let needs_to_pass_by = |least_worth: u32| {
        let grabs = |before, after| {
            let mut passed_by = Turn { dungeon, before, after }.treasure_passed_by();
            passed_by.all(|cave| dungeon.worth(cave) < least_worth)
        };
        haul_of_at_least(dungeon, unplayed.end().state, haul, Some(&grabs), cancel).is_none()
    };
    let without_him = LazyCell::new(|| {
        let no_thief =
            Dungeon::clone(dungeon).with_pieces(Pieces { thief: None, ..dungeon.pieces().clone() });
        best_plan(&Playthrough::new(no_thief), cancel)
    });
    let haul_without_him = || without_him.as_ref().map_or(0, |plan| plan.tally.score);
    if !judge.is_for_a_climb() {
        let is_a_tool = haul_without_him() < haul || needs_to_pass_by(1);
        return judge.require(3, is_a_tool, "The thief is only in the way.");
    }
    // To ignore him must be tempting, and wrong from the start.
    let is_a_porter = judge.is_nearly_there() && (2 * haul / 3..haul).contains(&haul_without_him());
    judge.insist(is_a_porter)?;
    let keeps_best = |plan: &Plan| {
        let state = unplayed.continued(0, &plan.moves[..OPENING.min(plan.moves.len())]).end().state;
        state.outcome.is_none() && haul_of_at_least(dungeon, state, haul, None, cancel).is_some()
    };
    let is_misleading = judge.is_nearly_there() && without_him.as_ref().is_some_and(|plan| !keeps_best(plan));
    judge.insist(is_misleading)?;
    if !is_long(judge.rung) {
        let needs_bait = judge.is_nearly_there() && needs_to_pass_by(LEAST_BAIT);
        judge.insist(needs_bait)?;
    }
    let choices = if judge.is_nearly_there() { Choices::of(dungeon, haul) } else { Choices::default() };
    judge.insist(choices.positions >= least_positions(judge.rung))?;
    judge.insist(choices.best_routes <= most_best_routes(judge.rung))?;
    judge.insist_last(|| hasty_hauls(dungeon).all(|hasty_haul| hasty_haul < haul))
}

fn judge_the_catch(chase: &Chase<'_>, judge: &mut Judge) -> Option<()> {
    let haul = chase.end().haul;
    let Catch { on_move, sack } = chase.catch();
    let may_be_slight = !judge.is_for_a_climb() && judge.rung.number() < FIRST_RUNG_OF_A_REAL_CHASE;
    judge.require(3, sack > 0, "Best takes nothing from the thief.")?;
    judge.require(2, may_be_slight || chase.turns_him_aside(), "Best never turns the thief from his way.")?;
    judge.require(2, may_be_slight || 3 * sack >= haul, "The thief's sack is under a third of best.")?;
    if !judge.is_for_a_climb() {
        return Some(());
    }
    if is_long(judge.rung) {
        judge_the_chase(chase, judge)?;
        judge.insist(2 * sack >= haul)?;
    } else {
        // A change that loses the chase is never kept, since no later one would bring it back.
        Judge::passes(judge.rung, |judge| judge_the_chase(chase, judge)).then_some(())?;
        judge.insist(5 * sack >= 3 * haul)?;
        let worth = |cave| chase.dungeon.worth(cave);
        judge.insist(chase.bait().any(|cave| worth(cave) >= LEAST_BAIT))?;
        judge.insist(chase.treasure_taken().take(1).all(|cave| worth(cave) <= MOST_WORTH_TO_SNATCH))?;
    }
    // The catch is the climax, so End comes soon after it.
    let moves_after = if sack > 0 { chase.moves() - on_move } else { 0 };
    judge.insist_at_most(1 + judge.rung.number() as usize / 4, moves_after)
}

/// What a climb asks of a route, whatever its gems are worth. A chase is dull when it meets the thief by luck.
pub(super) fn judge_the_chase(chase: &Chase<'_>, judge: &mut Judge) -> Option<()> {
    judge.insist_at_least(least_chase(judge.rung), chase.catch().on_move)?;
    // The side panel would give away a first move that turns the thief.
    judge.insist(chase.states[1].haul == 0)?;
    judge.insist(chase.hoards_left() <= 1)?;
    if !is_long(judge.rung) {
        judge.insist(chase.bait().next().is_some())?;
        judge.insist(chase.snatches())?;
        judge.insist(!chase.dawdles())?;
        judge.insist(!chase.is_one_errand())?;
        judge.insist(!chase.goes_straight_for_oil())?;
    }
    judge.insist(!RUNGS_TO_DODGE.contains(&judge.rung.number()) || chase.dodges())?;
    judge.wish(!chase.hangs_on_a_tie())
}

/// Whether four moves go to and fro twice, which is only waiting for the thief.
fn is_pacing(moves: &[Move]) -> bool {
    let back = moves[0].direction().map(|way| Move::Step(way.opposite()));
    Some(moves[1]) == back && moves[2..] == moves[..2]
}

/// `None` with no win.
pub(super) fn best_plan(unplayed: &Playthrough<Dungeon>, cancel: &Cancel) -> Option<Plan> {
    let start = unplayed.end();
    if !unplayed.level().has_pieces() {
        return unplayed.solve(0, cancel).plan().cloned();
    }
    let haul = exact_haul(unplayed.level(), start.state, cancel)?;
    Some(Plan::along(start.tally(), haul.route, haul.tally.score - start.state.haul, true))
}

fn with_one_flask_or_bridge_less(pieces: &Pieces) -> Vec<Pieces> {
    let without = |remove: &dyn Fn(&mut Pieces)| {
        let mut fewer = pieces.clone();
        remove(&mut fewer);
        fewer
    };
    let bridges = (0..pieces.bridges.len()).map(|index| without(&|fewer| _ = fewer.bridges.remove(index)));
    let flasks = (0..pieces.flasks.len()).map(|index| without(&|fewer| _ = fewer.flasks.remove(index)));
    bridges.chain(flasks).collect()
}
