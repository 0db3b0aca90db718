//! A dungeon as its caves and what joins them, with each run of tunnels taken as one passage.

use super::level::Dungeon;
use super::turn::State;
use crate::maze::route::{Flood, Flow};
use crate::maze::{Cell, Direction};

/// Where a passage leads, through any tunnels.
#[derive(Clone, Copy)]
pub(super) struct Join {
    pub moves: u32,
    /// `None` if a fallen bridge cuts it short.
    pub far_end: Option<Cell>,
    pub has_a_bridge: bool,
}

impl Join {
    /// `None` if not even one move can be made that way.
    pub fn leaving(dungeon: &Dungeon, state: State, from: Cell, first: Direction) -> Option<Self> {
        let course = dungeon.course();
        let mut heading = first;
        let mut here = state.step(dungeon, from, first)?;
        let mut moves = 1;
        let mut has_a_bridge = dungeon.is_bridge(from, first);
        while dungeon.is_tunnel(here) && !course.is_goal(here) && here != from {
            (heading, _) = course.maze.passages(here).find(|&(way, _)| way != heading.opposite())?;
            let Some(next) = state.step(dungeon, here, heading) else {
                return Some(Self { moves, far_end: None, has_a_bridge });
            };
            has_a_bridge |= dungeon.is_bridge(here, heading);
            here = next;
            moves += 1;
        }
        Some(Self { moves, far_end: Some(here), has_a_bridge })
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
