//! What keeps a dungeon lively.

use std::cell::LazyCell;

use super::haste::hasty_hauls;
use super::level::Dungeon;
use super::placed::Pieces;
use super::solve::greedy::greedy_walk;
use super::solve::search::{Habit, exact_haul, haul_of_at_least};
use super::thief_plan::steps_ahead;
use super::turn::{Event, State, Thief};
use crate::game::{Cancel, Judge, Move, Plan, Playthrough, Rung, Tally};
use crate::maze::Direction;

/// With less, the torch that is two moves shorter would be next to none.
const LEAST_TORCH_TO_SHORTEN: u32 = 4;
/// These first moves of the best route with no thief must spoil best.
const OPENING: usize = 2;
/// From here a chase is so long that few have no spare move.
const FIRST_RUNG_TO_DAWDLE: u32 = 15;
/// More are toil to add up.
const MOST_HOARDS: usize = 6;
/// Below it, the puzzle may be how to get all the treasure.
const FIRST_RUNG_TO_LEAVE_TREASURE: u32 = 5;
/// From here an author's thief, too, must be turned aside and caught with a good share.
const FIRST_RUNG_OF_A_REAL_CHASE: u32 = 8;

pub(super) fn most_par(rung: Rung) -> u32 {
    10 + 3 * rung.number() / 4
}

/// The thief is caught no sooner than on this move, so that there has been time to use him.
pub(super) fn least_chase(rung: Rung) -> u32 {
    8 + rung.number() / 3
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
    let most_par = most_par(judge.rung);
    judge.charge(2 * par.saturating_sub(most_par), || {
        format!("It is long for its rung: {par} moves, against {most_par} at most.")
    })?;

    let left = dungeon.hoards().map(|(_, gems)| gems.worth()).sum::<u32>() - haul;
    judge.require(4, haul >= left, "Best is less than half of the treasure.")?;
    let may_take_all = judge.rung.number() < FIRST_RUNG_TO_LEAVE_TREASURE;
    judge.require(3, may_take_all || left > 0, "Best takes all the treasure.")?;
    judge.require(2, !plan.moves.windows(4).any(is_pacing), "Best paces to and fro.")?;
    if has_a_thief {
        judge_the_chase(&unplayed.continued(0, &plan.moves), judge)?;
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
        judge.require_a_piece_to_matter(|| {
            haul_unless_less(Dungeon::clone(dungeon).with_pieces(pieces)) != Some(haul)
        })?;
    }
    Some(())
}

/// He is a porter if best is higher than with no thief, and takes bait if a player who grabs cannot reach best.
fn judge_the_thiefs_use(unplayed: &Playthrough<Dungeon>, haul: u32, judge: &mut Judge) -> Option<()> {
    let cancel = &judge.cancel.clone();
    let dungeon = unplayed.level();
    let misses_best = |habit: Habit<'_>| {
        haul_of_at_least(dungeon, unplayed.end().state, haul, Some(habit), cancel).is_none()
    };
    let without_him = LazyCell::new(|| {
        let no_thief =
            Dungeon::clone(dungeon).with_pieces(Pieces { thief: None, ..dungeon.pieces().clone() });
        best_plan(&Playthrough::new(no_thief), cancel)
    });
    let haul_without_him = || without_him.as_ref().map_or(0, |plan| plan.tally.score);
    if !judge.is_for_a_climb() {
        let is_a_tool =
            haul_without_him() < haul || misses_best(&|before, after| grabs(dungeon, before, after));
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
    // Players find the best route on which he matters least.
    let wins_little = |before, after| 2 * sack_won(dungeon, before, after) < haul;
    let is_needed =
        judge.is_nearly_there() && misses_best(&wins_little) && misses_best(&leaves_him_be(unplayed));
    judge.insist(is_needed)?;
    let is_no_fluke = || hasty_hauls(dungeon).filter(|&it| it == haul).nth(1).is_none();
    judge.require_last(is_no_fluke, "")
}

fn judge_the_chase(route: &Playthrough<Dungeon>, judge: &mut Judge) -> Option<()> {
    let chase = Chase::of(route);
    let haul = route.end().state.haul;
    let may_be_slight = !judge.is_for_a_climb() && judge.rung.number() < FIRST_RUNG_OF_A_REAL_CHASE;
    judge.require(3, chase.sack > 0, "Best takes nothing from the thief.")?;
    judge.require(2, may_be_slight || chase.turns_him_aside, "Best never turns the thief from his way.")?;
    judge.require(
        2,
        may_be_slight || 3 * chase.sack >= haul,
        "The thief's sack is under a third of best.",
    )?;
    judge.wish(!chase.hangs_on_a_tie)?;
    if judge.is_for_a_climb() { judge_the_surprise(route, &chase, judge) } else { Some(()) }
}

/// A dungeon is dull when the first route that comes to mind meets the thief by luck.
fn judge_the_surprise(route: &Playthrough<Dungeon>, chase: &Chase, judge: &mut Judge) -> Option<()> {
    judge.insist(2 * chase.sack >= route.end().state.haul)?;
    judge.insist_by_steps(least_chase(judge.rung).saturating_sub(chase.caught_on))?;
    // The catch is the climax, so End comes soon after it.
    let moves_after = if chase.sack > 0 { route.turns() as u32 - chase.caught_on } else { 0 };
    judge.insist_by_steps(moves_after.saturating_sub(1 + judge.rung.number() / 4))?;
    judge.insist(judge.rung.number() >= FIRST_RUNG_TO_DAWDLE || !dawdles(route))?;
    // One trip out and back is only an errand.
    let cell_after = |turn| route.position(turn).state.player;
    let turns_back = (2..=route.turns()).filter(|&turn| cell_after(turn) == cell_after(turn - 2)).count();
    judge.insist_by_steps(2_u32.saturating_sub(turns_back as u32))?;

    // The side panel would give away a first move that turns the thief.
    judge.insist(route.position(1).state.haul == 0)
}

fn sack_won(dungeon: &Dungeon, before: State, after: State) -> u32 {
    after.haul - before.haul - dungeon.worth_left(before, |_| false, after.player)
}

/// Whether the thief's step in a move is one that he takes when the player takes nothing.
fn leaves_him_be(unplayed: &Playthrough<Dungeon>) -> impl Fn(State, State) -> bool {
    let steps = steps_ahead(unplayed.level(), unplayed.end().state);
    move |before, after| {
        let is_usual = |(from, to): (Thief, Thief)| {
            steps.iter().any(|step| (step.from, step.to) == (from.cell(), to.cell()))
        };
        before.thief.zip(after.thief).is_none_or(is_usual)
    }
}

/// Whether some moves only pass the time, since there was a shorter way from one find to the next.
fn dawdles(route: &Playthrough<Dungeon>) -> bool {
    let is_a_find = |event| matches!(event, Event::TookGems { .. } | Event::TookOil { .. });
    let ends_a_leg =
        |&turn: &usize| turn == 0 || turn == route.turns() || route.events(turn).into_iter().any(is_a_find);
    let stops: Vec<usize> = (0..=route.turns()).filter(ends_a_leg).collect();
    stops.windows(2).filter(|leg| leg[1] - leg[0] > 2).any(|leg| {
        let [from, to] = [leg[0], leg[1]].map(|turn| route.position(turn).state.player);
        leg[1] - leg[0] > route.level().walks_from(from)[to] as usize
    })
}

/// Whether a move suits a player who always steps onto treasure that is one step away.
fn grabs(dungeon: &Dungeon, before: State, after: State) -> bool {
    let has_treasure = |cave| dungeon.worth_left(before, |_| false, cave) > 0;
    let mut caves = Direction::ALL.into_iter().filter_map(|way| before.step(dungeon, before.player, way));
    has_treasure(after.player) || !caves.any(has_treasure)
}

/// Whether four moves go to and fro twice, which is only waiting for the thief.
fn is_pacing(moves: &[Move]) -> bool {
    let back = moves[0].direction().map(|way| Move::Step(way.opposite()));
    Some(moves[1]) == back && moves[2..] == moves[..2]
}

/// `None` with no win.
fn best_plan(unplayed: &Playthrough<Dungeon>, cancel: &Cancel) -> Option<Plan> {
    let start = unplayed.end();
    if !unplayed.level().has_pieces() {
        return unplayed.solve(0, cancel).plan().cloned();
    }
    let haul = exact_haul(unplayed.level(), start.state, cancel)?;
    Some(Plan::along(start.tally(), haul.route, haul.tally.score - start.state.haul, true))
}

/// What a route makes of the thief.
#[derive(Default)]
struct Chase {
    /// What he is caught with, and on which move.
    sack: u32,
    caught_on: u32,
    /// Whether he comes to stand where he would not, had the player taken nothing.
    turns_him_aside: bool,
    /// Whether two steps ever suit him equally, which is toil to foresee.
    hangs_on_a_tie: bool,
}

impl Chase {
    fn of(route: &Playthrough<Dungeon>) -> Self {
        let dungeon = route.level();
        let mut chase = Self::default();
        let undisturbed = steps_ahead(dungeon, route.position(0).state);
        for turn in 1..=route.turns() {
            let before = route.position(turn - 1).state;
            let after = route.position(turn).state;
            let Some(thief) = before.thief else { break };
            let undisturbed_cell = undisturbed.get(turn - 1).map(|step| step.to);
            chase.turns_him_aside |= after.thief.is_some_and(|thief| Some(thief.cell()) != undisturbed_cell);
            for event in route.events(turn) {
                match event {
                    Event::ThiefStepped { .. } => {
                        let taken = before.hoards_taken | dungeon.hoard_bit(after.player);
                        chase.hangs_on_a_tie |= dungeon.is_thief_torn(thief.cell(), taken);
                    }
                    Event::CaughtThief { sack } => (chase.sack, chase.caught_on) = (sack, turn as u32),
                    _ => {}
                }
            }
        }
        chase
    }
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
