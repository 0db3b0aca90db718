//! Finding a chase that suits a rung, in a small dungeon that has no End and no torch yet.
//!
//! Few dungeons that are drawn at random have a long chase for their best route. It is quicker to find the chase first,
//! and put End where it ends.

use std::ops::RangeInclusive;

use super::chase::{Chase, Leg, Turn};
use super::conditions::{judge_the_chase, least_chase, most_par};
use super::level::Dungeon;
use super::thief_plan::steps_ahead;
use super::turn::{State, take_turn};
use crate::game::{Judge, Move, Rung};
use crate::maze::Cell;

/// The moves on which the player may first turn the thief. The side panel would give away the very first.
const MOVES_TO_SNATCH: RangeInclusive<usize> = 2..=6;
/// The catch may come this many moves later than it must.
const SPARE_MOVES: usize = 4;

/// Tries the thief on each of `cells`, and the player on each that leads to a snatch, until `build` makes something of a
/// chase.
pub(super) fn rehearse<T>(
    dungeon: &Dungeon,
    rung: Rung,
    cells: &[Cell],
    build: impl FnMut(&Chase<'_>) -> Option<T>,
) -> Option<T> {
    let mut rehearsal = Rehearsal { chase: Chase { dungeon, states: Vec::new() }, rung, build };
    cells.iter().find_map(|&thief| {
        let first = State::first(dungeon).with_the_thief_on(thief);
        snatches(dungeon, first, rung).find_map(|(moves, cave)| {
            let walks = dungeon.walks_from(cave);
            let mut starts = cells.iter().filter(|&&start| start != thief && walks[start] as usize == moves);
            starts
                .find_map(|&player| rehearsal.go_on(State { player, ..first }, Leg::from(player), Some(cave)))
        })
    })
}

/// Each move on which it would turn him onto a long way to lose the treasure that he is making for, with its cave.
fn snatches(dungeon: &Dungeon, first: State, rung: Rung) -> impl Iterator<Item = (usize, Cell)> {
    let emptied =
        |state: State, cave| State { hoards_taken: state.hoards_taken | dungeon.hoard_bit(cave), ..state };
    let after_his_step = move |&state: &State| {
        let step = steps_ahead(dungeon, state).next()?;
        let is_torn = dungeon.is_thief_torn(step.from, state.hoards_taken);
        (!is_torn).then(|| emptied(state, step.to).with_the_thief_on(step.to))
    };
    let states = std::iter::successors(Some(first), after_his_step).skip(MOVES_TO_SNATCH.start() - 1);
    MOVES_TO_SNATCH.zip(states).filter_map(move |(moves, state)| {
        let mut usual = steps_ahead(dungeon, state).peekable();
        let usual_step = *usual.peek()?;
        let cave = usual.find(|step| dungeon.worth_left(state, |_| false, step.to) > 0)?.to;
        let mut turned = steps_ahead(dungeon, emptied(state, cave));
        let is_turned = turned.next()? != usual_step;
        (is_turned && turned.nth(least_chase(rung) - moves - 1).is_some()).then_some((moves, cave))
    })
}

struct Rehearsal<'a, F> {
    chase: Chase<'a>,
    rung: Rung,
    build: F,
}

impl<T, F: FnMut(&Chase<'_>) -> Option<T>> Rehearsal<'_, F> {
    /// The player makes straight for `to_snatch`, and from there tries every way.
    fn go_on(&mut self, state: State, leg: Leg, to_snatch: Option<Cell>) -> Option<T> {
        self.chase.states.push(state);
        let built = match state.thief {
            Some(_) if self.is_too_late(state) => None,
            Some(_) => self.try_each_step(state, leg, to_snatch),
            None => self.is_good().then(|| (self.build)(&self.chase)).flatten(),
        };
        self.chase.states.pop();
        built
    }

    fn try_each_step(&mut self, before: State, leg: Leg, to_snatch: Option<Cell>) -> Option<T> {
        let dungeon = self.chase.dungeon;
        let walks = to_snatch.map(|cave| dungeon.walks_from(cave));
        let is_on_the_way = |next: Cell| match &walks {
            Some(walks) => walks[next] < walks[before.player],
            None => leg.may_go_on_to(dungeon, next),
        };
        let passages = dungeon.course().maze.passages(before.player);
        passages.filter(|&(_, next)| is_on_the_way(next)).find_map(|(way, next)| {
            let after = take_turn(dungeon, before, |_| false, Move::Step(way), |_| {}).ok()?;
            let turn = Turn { dungeon, before, after };
            if turn.hangs_on_a_tie() || (self.chase.moves() == 0 && after.haul > 0) {
                return None;
            }
            self.go_on(after, leg.after(turn)?, to_snatch.filter(|&cave| cave != next))
        })
    }

    /// The oil must be fetched before the catch, and End takes one move more.
    fn is_too_late(&self, state: State) -> bool {
        let dungeon = self.chase.dungeon;
        let to_the_oil = state.flasks_left(dungeon).map(|flask| dungeon.walks_from(flask.cave)[state.player]);
        let soonest_catch = self.chase.moves() + 1 + to_the_oil.max().map_or(0, |walk| walk as usize + 1);
        soonest_catch > (least_chase(self.rung) + SPARE_MOVES).min(most_par(self.rung) - 1)
    }

    fn is_good(&self) -> bool {
        self.chase.moves() >= least_chase(self.rung)
            && self.chase.end().flasks_left(self.chase.dungeon).next().is_none()
            && Judge::passes(self.rung, |judge| judge_the_chase(&self.chase, judge))
    }
}
