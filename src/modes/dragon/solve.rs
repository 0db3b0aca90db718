//! The fewest turns: breadth-first search over hero, dragon, key and orbs.

use super::level::Dragon;
use super::{DragonMaze, FREEZE_TURNS, MAX_ORBS, Tile};
use crate::game::{Cancel, Foe, Move, Plan, Position, Verdict};
use crate::maze::Cell;
use crate::maze::route::{Flood, Flow};

/// The most states searched. A one-orb maze of 25 x 45 has about 5 million at most.
const BUDGET: usize = 8_000_000;

/// In a node's `taken`: the orbs have the low bits, in reading order, and the key has the next.
const KEY: u8 = 1 << MAX_ORBS;

pub(super) fn fewest_turns(maze: &DragonMaze, from: Position<'_>, cancel: &Cancel) -> Verdict {
    let found = search(maze, from, u32::MAX, cancel);
    let is_late = |turns: u32| maze.time_limit.is_some_and(|limit| turns > limit);
    match found.map(|moves| Plan::new(from.state, moves, 0, true)) {
        Ok(plan) if is_late(plan.tally.moves) => Verdict::NoWin { needs: Some(plan.tally.moves) },
        Ok(plan) => Verdict::Win(plan),
        Err(Miss::NoWay) => Verdict::HOPELESS,
        Err(Miss::Stopped { at_turn }) if is_late(at_turn) => Verdict::HOPELESS,
        Err(Miss::Stopped { .. }) => Verdict::Unknown,
    }
}

/// The fewest turns with the dragon taken away.
pub(super) fn beeline(maze: &DragonMaze, from: Position<'_>) -> Option<Vec<Move>> {
    let (course, hero) = (&maze.course, from.state.player);
    let mut flood = Flood::new(&course.maze);
    let key = maze.key.filter(|_| !maze.is_unlocked(from)).unwrap_or(hero);
    let to_key = flood.route(hero, &mut (), Flow::to_cell(course, key))?;
    let to_exit = flood.route(key, &mut (), Flow::to_goal(course))?;
    Some(to_key.into_iter().chain(to_exit).map(Move::Step).collect())
}

pub(super) enum Miss {
    NoWay,
    /// There is no win before this turn, and the search went no further.
    Stopped {
        at_turn: u32,
    },
}

/// A state of the search. Small, because there may be millions.
#[derive(Clone, Copy)]
struct Node {
    hero: u16,
    dragon: u16,
    taken: u8,
    frozen: u8,
    came_by: Move,
    parent: u32,
}

/// The quickest escape that ends by `last_turn`. The maze's own time limit is ignored.
pub(super) fn search(
    maze: &DragonMaze,
    from: Position<'_>,
    last_turn: u32,
    cancel: &Cancel,
) -> Result<Vec<Move>, Miss> {
    // With no way out even past an empty lair, there is no need to try every state.
    let beeline = beeline(maze, from).ok_or(Miss::NoWay)?;
    let (Some(dragon), Some(foe)) = (&maze.dragon, from.state.foe) else { return Ok(beeline) };
    let mut items = vec![0; maze.tiles.len()];
    let mut taken = if maze.key.is_none() { KEY } else { 0 };
    for (cell, bit) in maze.orbs().zip((0..).map(|orb| 1 << orb)).chain(maze.key.map(|key| (key, KEY))) {
        items[cell] = bit;
        taken |= if from.has_visited(cell) { bit } else { 0 };
    }
    let (hero, frozen) = (from.state.player as u16, foe.frozen);
    let root = Node { hero, dragon: foe.cell as u16, taken, frozen, came_by: Move::Wait, parent: 0 };
    let mut search = Search { maze, dragon, items, nodes: Vec::new(), seen: vec![Vec::new(); LAYERS] };
    search.add(root);

    let (mut ring, mut turn) = (0..1, from.state.turn);
    while !ring.is_empty() {
        turn += 1;
        for index in ring.clone() {
            if turn > last_turn || search.nodes.len() > BUDGET || cancel.is_requested() {
                return Err(Miss::Stopped { at_turn: turn });
            }
            if let Some(escape) = search.expand(index) {
                return Ok(search.retrace(index, escape));
            }
        }
        ring = ring.end..search.nodes.len();
    }
    Err(Miss::NoWay)
}

const LAYERS: usize = 2 * KEY as usize * FREEZE_TURNS as usize;

struct Search<'a> {
    maze: &'a DragonMaze,
    dragon: &'a Dragon,
    /// The bit of what lies on each tile.
    items: Vec<u8>,
    nodes: Vec<Node>,
    /// For each mix of items taken and frozen count, a bit for each pair of places. Most stay empty.
    seen: Vec<Vec<u64>>,
}

impl Search<'_> {
    fn add(&mut self, node: Node) {
        let area = self.items.len();
        let layer = &mut self.seen[usize::from(node.taken * FREEZE_TURNS + node.frozen)];
        if layer.is_empty() {
            *layer = vec![0; (area * area).div_ceil(64)];
        }
        let pair = usize::from(node.hero) * area + usize::from(node.dragon);
        if layer[pair / 64] & 1 << (pair % 64) == 0 {
            layer[pair / 64] |= 1 << (pair % 64);
            self.nodes.push(node);
        }
    }

    /// Adds the states one turn on from a node, or returns the move that escapes from it.
    fn expand(&mut self, index: usize) -> Option<Move> {
        let node = self.nodes[index];
        let foe = Foe { cell: Cell::from(node.dragon), frozen: node.frozen };
        // Waiting comes first, so that a hint says to wait and not to pace up and down.
        for step in Move::ALL.into_iter().rev() {
            let Ok(hero) = self.maze.hero_after(node.hero.into(), step, node.taken & KEY != 0) else {
                continue;
            };
            if hero == foe.cell {
                continue;
            }
            if self.maze.tile(hero) == Tile::Exit {
                return Some(step);
            }
            let found = self.items[hero] & !node.taken;
            let Foe { cell, frozen } = self.dragon.answer(foe, hero, found & !KEY != 0, |_| {});
            if cell != hero {
                let (taken, parent) = (node.taken | found, index as u32);
                self.add(Node {
                    hero: hero as u16,
                    dragon: cell as u16,
                    taken,
                    frozen,
                    came_by: step,
                    parent,
                });
            }
        }
        None
    }

    fn retrace(&self, mut index: usize, escape: Move) -> Vec<Move> {
        let mut moves = vec![escape];
        while index != 0 {
            moves.push(self.nodes[index].came_by);
            index = self.nodes[index].parent as usize;
        }
        moves.reverse();
        moves
    }
}
