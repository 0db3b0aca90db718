//! The greedy walker, which is the yardstick of a dungeon: it makes for the best treasure nearby.
//!
//! It plans as if no more bridges would fall, and gives no thought to oil or the thief.

use crate::game::{Cancel, Move, Position};
use crate::maze::route::{Route, UNREACHED};
use crate::maze::{Cell, Direction};
use crate::modes::common::outcome::Outcome;
use crate::modes::dungeon::level::Dungeon;
use crate::modes::dungeon::turn::{State, take_turn};

/// It searches the whole dungeon before each move. This is the most locations in all those searches.
const BUDGET: usize = 100_000_000;

pub struct GreedyWalk {
    pub route: Route,
    /// 0 if it does not reach an End.
    pub haul: u32,
}

/// `None` past the budget.
pub fn greedy_walk(dungeon: &Dungeon, from: Position<'_, State>, cancel: &Cancel) -> Option<GreedyWalk> {
    let area = dungeon.course().grid().area();
    let hoards: Vec<Cell> = dungeon.hoards().map(|(cave, _)| cave).collect();
    let visited = (0..area).map(|cell| from.trail.contains(cell)).collect();
    let mut walker = Walker { dungeon, hoards, state: from.state, visited };
    let mut route = Route::new();
    let mut spent = 0;
    while walker.state.outcome.is_none() {
        let target = walker.richest_for_its_walk();
        spent += if walker.hoards.is_empty() { 0 } else { area };
        if spent > BUDGET || cancel.is_requested() {
            return None;
        }
        let Some(way) = walker.step_toward(target) else { break };
        route.push(way);
    }
    let haul = if walker.state.outcome == Some(Outcome::Won) { walker.state.haul } else { 0 };
    Some(GreedyWalk { route, haul })
}

struct Walker<'a> {
    dungeon: &'a Dungeon,
    /// The caves that still hold treasure, in reading order.
    hoards: Vec<Cell>,
    state: State,
    visited: Vec<bool>,
}

impl Walker<'_> {
    fn worth_left(&self, cave: Cell) -> u32 {
        self.dungeon.worth_left(self.state, |cell| self.visited[cell], cave)
    }

    /// Of the caves that leave light to reach an End, the first with the most worth for each step.
    fn richest_for_its_walk(&mut self) -> Option<Cell> {
        let is_left = |&cave: &Cell| self.worth_left(cave) > 0 && !self.dungeon.course().is_goal(cave);
        self.hoards = self.hoards.iter().copied().filter(is_left).collect();
        self.hoards.first()?;
        let walks = self.state.walks_from(self.dungeon, self.state.player);
        let to_end = self.state.walks_to_end(self.dungeon);
        let light = self.state.light.unwrap_or(u32::MAX).min(UNREACHED - 1);
        let fitting = self.hoards.iter().copied().filter(|&cave| walks[cave] + to_end[cave] <= light);
        // Worth for each step, compared without dividing.
        let against = |cave, other: Cell| u64::from(self.worth_left(cave)) * u64::from(walks[other]);
        fitting.reduce(|best, cave| if against(cave, best) > against(best, cave) { cave } else { best })
    }

    /// Takes the first step of a shortest walk to a cave, or else to the nearest End. `None` if there is none.
    fn step_toward(&mut self, cave: Option<Cell>) -> Option<Direction> {
        let Self { dungeon, state, .. } = *self;
        let walks = cave.map_or_else(|| state.walks_to_end(dungeon), |cave| state.walks_from(dungeon, cave));
        let is_nearer = |next: Cell| walks[next] < walks[state.player];
        let ends_too_soon = |next| cave.is_some() && dungeon.course().is_goal(next);
        let is_on_the_way = |&way: &Direction| {
            state.step(dungeon, state.player, way).is_some_and(|next| is_nearer(next) && !ends_too_soon(next))
        };
        let way = Direction::PREFERENCE.into_iter().find(is_on_the_way)?;
        self.state = take_turn(dungeon, state, |cell| self.visited[cell], Move::Step(way), |_| {}).ok()?;
        self.visited[self.state.player] = true;
        Some(way)
    }
}
