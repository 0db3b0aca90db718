//! Where the light can still take the player, and on to End. It is only counting, and no solver is asked.
//!
//! Flasks are counted in every order. Bridges are taken as they stand, though more would fall on the way.
//! So a place that is out of reach is truly so, while one in reach may not be.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::level::Dungeon;
use super::placed::Flask;
use super::turn::State;
use crate::maze::Cell;
use crate::maze::route::{Flood, Flow, UNREACHED};

/// In a huge dungeon, a frame has time to look at no more locations than this.
const MOST_LOOKED_AT: usize = 10_000;

pub struct Reach<'a> {
    dungeon: &'a Dungeon,
    state: State,
    to_end: Cow<'a, [u32]>,
    /// Each flask that is left, with the walk to it from every location.
    flasks: Vec<(Flask, Cow<'a, [u32]>)>,
}

/// Some locations that the light can take the player to, and on to End.
pub enum Lit {
    Everywhere,
    Only(FxHashSet<Cell>),
}

impl Lit {
    pub fn contains(&self, cell: Cell) -> bool {
        match self {
            Self::Everywhere => true,
            Self::Only(cells) => cells.contains(&cell),
        }
    }
}

impl<'a> Reach<'a> {
    pub fn of(dungeon: &'a Dungeon, state: State) -> Self {
        let is_end = |cell| dungeon.course().is_goal(cell);
        let with_walks = |flask: Flask| (flask, state.walks_from(dungeon, flask.cave));
        let flasks = state.flasks_left(dungeon).filter(|flask| !is_end(flask.cave)).map(with_walks).collect();
        Self { dungeon, state, to_end: state.walks_to_end(dungeon), flasks }
    }

    /// `None` if no passages lead there.
    pub fn steps_to_end(&self) -> Option<u32> {
        Some(self.to_end[self.state.player]).filter(|&walk| walk != UNREACHED)
    }

    pub fn includes_end(&self) -> bool {
        self.leads_out(self.state.player, self.light(), 0)
    }

    pub fn lit(&self) -> Lit {
        if self.state.light.is_none() && self.state.bridges_fallen == 0 {
            return Lit::Everywhere;
        }
        let mut cells = FxHashSet::default();
        let is_whole = self.add_cells(self.state.player, self.light(), 0, &mut cells);
        if is_whole { Lit::Only(cells) } else { Lit::Everywhere }
    }

    fn light(&self) -> u32 {
        self.state.light.unwrap_or(u32::MAX).min(UNREACHED / 2)
    }

    /// Each flask that the light lasts to: its cave, the light on leaving it, and the flasks then used.
    fn refills(&self, from: Cell, light: u32, used: u8) -> impl Iterator<Item = (Cell, u32, u8)> {
        let unused = self.flasks.iter().enumerate().filter(move |(index, _)| used & (1 << index) == 0);
        unused.filter_map(move |(index, (flask, walks))| {
            Some((flask.cave, light.checked_sub(walks[from])? + flask.oil, used | 1 << index))
        })
    }

    /// `used` has a bit for each flask.
    fn leads_out(&self, from: Cell, light: u32, used: u8) -> bool {
        let is_end = self.to_end[from] == 0;
        let after_a_refill = |(cave, light, used)| self.leads_out(cave, light, used);
        self.to_end[from] <= light || (!is_end && self.refills(from, light, used).any(after_a_refill))
    }

    /// Returns false if there were too many to look at.
    fn add_cells(&self, from: Cell, light: u32, used: u8, cells: &mut FxHashSet<Cell>) -> bool {
        let maze = self.state.maze(self.dungeon);
        let gave_up_at = Flood::new(&maze).run(&[from], &mut (), |cell, walk| {
            if walk > light || !self.leads_out(cell, light - walk, used) {
                return Flow::Skip;
            }
            cells.insert(cell);
            match self.to_end[cell] {
                _ if cells.len() > MOST_LOOKED_AT => Flow::Stop,
                0 => Flow::Skip,
                _ => Flow::Spread,
            }
        });
        let after_a_refill = |(cave, light, used)| self.add_cells(cave, light, used, cells);
        gave_up_at.is_none() && self.refills(from, light, used).all(after_a_refill)
    }
}
