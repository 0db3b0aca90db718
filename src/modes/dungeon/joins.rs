//! A dungeon as its caves and what joins them, with each run of tunnels taken as one passage.

use super::level::Dungeon;
use super::turn::State;
use crate::game::Move;
use crate::maze::route::{Flood, Flow};
use crate::maze::{Cell, Direction};

/// Where a passage leads, through any tunnels.
pub(super) struct Join {
    pub moves: Vec<Move>,
    /// `None` if a fallen bridge cuts it short.
    pub far_end: Option<Cell>,
    pub has_a_bridge: bool,
    pub wraps: bool,
}

impl Join {
    /// `None` if not even one move can be made that way.
    pub fn leaving(dungeon: &Dungeon, state: State, from: Cell, first: Direction) -> Option<Self> {
        let course = dungeon.course();
        let mut join = Self { moves: Vec::new(), far_end: None, has_a_bridge: false, wraps: false };
        let (mut here, mut heading) = (from, first);
        while let Some(next) = state.step(dungeon, here, heading) {
            join.moves.push(Move::Step(heading));
            join.has_a_bridge |= dungeon.is_bridge(here, heading);
            join.wraps |= course.grid().beside(here, heading).is_none();
            here = next;
            if !dungeon.is_tunnel(here) || course.is_goal(here) || here == from {
                return Some(Self { far_end: Some(here), ..join });
            }
            (heading, _) = course.maze.passages(here).find(|&(way, _)| way != heading.opposite())?;
        }
        (!join.moves.is_empty()).then_some(join)
    }
}

/// The places that the player could still set out from, nearest first: their own, and the caves short of an End.
pub(super) fn caves_in_reach(dungeon: &Dungeon, state: State, most: usize) -> Vec<Cell> {
    let mut caves = Vec::new();
    Flood::new(&state.maze(dungeon)).run(&[state.player], &mut (), |cell, _| {
        if dungeon.course().is_goal(cell) {
            return Flow::Skip;
        }
        if cell == state.player || !dungeon.is_tunnel(cell) {
            caves.push(cell);
        }
        if caves.len() < most { Flow::Spread } else { Flow::Stop }
    });
    caves
}
