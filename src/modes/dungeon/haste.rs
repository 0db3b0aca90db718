//! A hasty player, who walks straight from one tempting place to the next with no thought of where the thief will go.

use smallvec::SmallVec;

use super::level::{Dungeon, Gem};
use super::turn::{State, take_turn};
use crate::game::Move;
use crate::maze::{Cell, Dice, Direction};
use crate::modes::common::outcome::Outcome;

const TRIES: usize = 20;

/// The haul of each try that reaches End, in a small dungeon with a thief and a torch.
pub(super) fn hasty_hauls(dungeon: &Dungeon) -> impl Iterator<Item = u32> {
    let mut dice = Dice::new(0);
    (0..TRIES).filter_map(move |_| hasty_haul(dungeon, &mut dice))
}

fn hasty_haul(dungeon: &Dungeon, dice: &mut Dice) -> Option<u32> {
    let course = dungeon.course();
    let mut state = State::first(dungeon);
    let mut target = state.player;
    while state.outcome.is_none() {
        if target == state.player || (!course.is_goal(target) && lure(dungeon, state, target) == 0) {
            target = hasty_target(dungeon, state, dice)?;
        }
        let walks = dungeon.walks_from(target);
        let is_on_the_way = |&(_, next): &(Direction, Cell)| {
            walks[next] < walks[state.player] && (next == target || !course.is_goal(next))
        };
        let (way, _) = course.maze.passages(state.player).find(is_on_the_way)?;
        state = take_turn(dungeon, state, |_| false, Move::Step(way), |_| {}).ok()?;
    }
    (state.outcome == Some(Outcome::Won)).then_some(state.haul)
}

/// The richer and the nearer a place is, the likelier. It is End once the light reaches no other.
fn hasty_target(dungeon: &Dungeon, state: State, dice: &mut Dice) -> Option<Cell> {
    let light = state.light?;
    let light_with_oil = state.light_with_oil(dungeon);
    let walks = dungeon.walks_from(state.player);
    let is_in_reach = |cell: Cell| {
        (1..=light).contains(&walks[cell]) && walks[cell] + dungeon.walks_to_end()[cell] <= light_with_oil
    };
    let lures = (0..walks.len()).map(|cell| (cell, lure(dungeon, state, cell)));
    let tempting = lures.filter(|&(cell, lure)| lure > 0 && is_in_reach(cell));
    let lots: SmallVec<[_; 8]> = tempting.map(|(cell, lure)| (cell, lure.div_ceil(walks[cell]))).collect();
    Some(dice.pick_by_weight(&lots).unwrap_or(dungeon.course().goals()[0]))
}

/// A move's worth of oil counts as a ruby.
fn lure(dungeon: &Dungeon, state: State, cell: Cell) -> u32 {
    let sack = state.thief.filter(|thief| thief.cell() == cell).map_or(0, |thief| thief.sack.into());
    let oil = state.oil_at(dungeon, cell).unwrap_or(0);
    dungeon.worth_left(state, |_| false, cell) + Gem::Ruby.worth() * oil + sack
}
