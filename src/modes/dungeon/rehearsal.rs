//! Finding a chase that suits a rung, in a small dungeon that has no End and no torch yet.
//!
//! Few dungeons that are drawn at random have a long chase for their best route. It is quicker to find the chase first,
//! and put End where it ends.

use super::chase::{Chase, Leg, Turn};
use super::conditions::{judge_the_chase, least_chase, most_par};
use super::level::Dungeon;
use super::thief_plan::steps_ahead;
use super::turn::{State, Thief, take_turn};
use crate::game::{Judge, Move, Rung};
use crate::maze::Cell;

/// A route that has not turned the thief in this many moves is given up, which spares most of the search.
const MOST_MOVES_TO_SNATCH: usize = 5;
/// The catch may come this many moves later than it must.
const SPARE_MOVES: usize = 4;
/// A route that leaves more treasure caves than this is seldom the best.
const MOST_HOARDS_LEFT: usize = 2;

/// Tries the start and the thief on each two of `cells`, until `build` makes something of a chase.
pub(super) fn rehearse<T>(
    dungeon: &Dungeon,
    rung: Rung,
    cells: &[Cell],
    build: impl FnMut(&Chase<'_>) -> Option<T>,
) -> Option<T> {
    let mut rehearsal = Rehearsal { chase: Chase { dungeon, states: Vec::new() }, rung, build };
    cells.iter().find_map(|&thief| {
        let first = State { thief: Some(Thief { cell: thief as u16, sack: 0 }), ..State::first(dungeon) };
        if steps_ahead(dungeon, first).len() <= least_chase(rung) {
            return None;
        }
        let mut starts = cells.iter().filter(|&&start| start != thief);
        starts.find_map(|&player| rehearsal.go_on(State { player, ..first }, Leg::from(player), false))
    })
}

struct Rehearsal<'a, F> {
    chase: Chase<'a>,
    rung: Rung,
    build: F,
}

impl<T, F: FnMut(&Chase<'_>) -> Option<T>> Rehearsal<'_, F> {
    fn go_on(&mut self, state: State, leg: Leg, has_snatched: bool) -> Option<T> {
        self.chase.states.push(state);
        let built = match state.thief {
            Some(_) if self.is_too_late(state, has_snatched) => None,
            Some(_) => self.try_each_step(state, leg, has_snatched),
            None => self.is_good().then(|| (self.build)(&self.chase)).flatten(),
        };
        self.chase.states.pop();
        built
    }

    fn try_each_step(&mut self, before: State, leg: Leg, has_snatched: bool) -> Option<T> {
        let dungeon = self.chase.dungeon;
        let passages = dungeon.course().maze.passages(before.player);
        passages.filter(|&(_, next)| leg.may_go_on_to(dungeon, next)).find_map(|(way, _)| {
            let after = take_turn(dungeon, before, |_| false, Move::Step(way), |_| {}).ok()?;
            let turn = Turn { dungeon, before, after };
            if turn.hangs_on_a_tie() || (self.chase.moves() == 0 && after.haul > 0) {
                return None;
            }
            self.go_on(after, leg.after(turn)?, has_snatched || turn.snatches())
        })
    }

    /// The oil must be fetched before the catch, and End takes one move more.
    fn is_too_late(&self, state: State, has_snatched: bool) -> bool {
        let dungeon = self.chase.dungeon;
        let moves = self.chase.moves();
        let to_the_oil = state.flasks_left(dungeon).map(|flask| dungeon.walks_from(flask.cave)[state.player]);
        let soonest_catch = moves + 1 + to_the_oil.max().map_or(0, |walk| walk as usize + 1);
        let latest_catch = (least_chase(self.rung) + SPARE_MOVES).min(most_par(self.rung) - 1);
        soonest_catch > latest_catch || (!has_snatched && moves >= MOST_MOVES_TO_SNATCH)
    }

    fn is_good(&self) -> bool {
        let Chase { dungeon, .. } = self.chase;
        let end = self.chase.end();
        self.chase.moves() >= least_chase(self.rung)
            && end.flasks_left(dungeon).next().is_none()
            && dungeon.hoards().count() <= end.hoards_taken.count_ones() as usize + MOST_HOARDS_LEFT
            && Judge::passes(self.rung, |judge| judge_the_chase(&self.chase, judge))
    }
}
