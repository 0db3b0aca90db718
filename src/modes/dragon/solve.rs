//! The fewest turns: breadth-first search over hero, dragon, key and orbs.

use super::level::{DragonMaze, MAX_ORBS};
use super::turn::{FREEZE_TURNS, State, take_turn};
use crate::game::{Cancel, GameState, Move, Plan, Position, Status, Verdict};
use crate::maze::route::{Flood, Flow};

/// The most states searched. A one-orb maze of 25 x 45 has about 5 million at most.
const BUDGET: usize = 8_000_000;

pub(super) fn fewest_turns(maze: &DragonMaze, from: Position<'_, State>, cancel: &Cancel) -> Verdict {
    let is_late = |turns: u32| maze.time_limit().is_some_and(|limit| from.turn + turns > limit);
    match search(maze, from.state, u32::MAX, cancel) {
        Ok(moves) if is_late(moves.len() as u32) => {
            Verdict::NoWin { needs: Some(from.turn + moves.len() as u32) }
        }
        Ok(moves) => Verdict::Win(Plan::new(from.tally(), moves, 0, true)),
        Err(NoEscape::AtAll) => Verdict::HOPELESS,
        Err(NoEscape::Before { turns }) if is_late(turns) => Verdict::HOPELESS,
        Err(NoEscape::Before { .. }) => Verdict::Unknown,
    }
}

/// The fewest turns with the dragon taken away.
pub(super) fn beeline(maze: &DragonMaze, from: State) -> Option<Vec<Move>> {
    let course = maze.course();
    let mut flood = Flood::new(&course.maze);
    let key = maze.key().filter(|_| !from.is_unlocked).unwrap_or(from.player());
    let to_key = flood.route(from.player(), &mut (), Flow::to_cell(course, key))?;
    let to_exit = flood.route(key, &mut (), Flow::to_goal(course))?;
    Some(to_key.into_iter().chain(to_exit).map(Move::Step).collect())
}

pub(super) enum NoEscape {
    AtAll,
    /// The search went no further.
    Before {
        turns: u32,
    },
}

/// The quickest escape that takes `most_turns` or fewer. The maze's own time limit is ignored.
pub(super) fn search(
    maze: &DragonMaze,
    from: State,
    most_turns: u32,
    cancel: &Cancel,
) -> Result<Vec<Move>, NoEscape> {
    // With no way out even past no dragon, there is no need to try every state.
    let beeline = beeline(maze, from).ok_or(NoEscape::AtAll)?;
    if from.dragon.is_none() {
        return Ok(beeline);
    }
    let mut search = Search { maze, nodes: Vec::new(), seen: vec![Vec::new(); LAYERS] };
    search.add(Node { state: from, came_by: Move::Wait, parent: 0 });
    let mut ring = 0..1;
    let mut turns = 0;
    while !ring.is_empty() {
        turns += 1;
        for index in ring.clone() {
            if turns > most_turns || search.nodes.len() > BUDGET || cancel.is_requested() {
                return Err(NoEscape::Before { turns });
            }
            if let Some(escape) = search.expand(index) {
                return Ok(search.retrace(index, escape));
            }
        }
        ring = ring.end..search.nodes.len();
    }
    Err(NoEscape::AtAll)
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    came_by: Move,
    parent: u32,
}

const LAYERS: usize = (2 << MAX_ORBS) * FREEZE_TURNS as usize;

struct Search<'a> {
    maze: &'a DragonMaze,
    nodes: Vec<Node>,
    /// For each mix of items taken and turns to miss, a bit for each pair of places. Most stay empty.
    seen: Vec<Vec<u64>>,
}

impl Search<'_> {
    fn add(&mut self, node: Node) {
        let Some(dragon) = node.state.dragon else { return };
        let area = self.maze.tiles.len();
        let items = node.state.orbs_taken << 1 | u8::from(node.state.is_unlocked);
        let layer = &mut self.seen[usize::from(items * FREEZE_TURNS + dragon.turns_to_miss)];
        if layer.is_empty() {
            *layer = vec![0; (area * area).div_ceil(64)];
        }
        let pair = node.state.player() * area + dragon.cell();
        let bit = 1 << (pair % 64);
        if layer[pair / 64] & bit == 0 {
            layer[pair / 64] |= bit;
            self.nodes.push(node);
        }
    }

    /// Adds the states one turn on from a node, or returns the move that escapes from it.
    fn expand(&mut self, index: usize) -> Option<Move> {
        let from = self.nodes[index].state;
        // Waiting comes first, so that a hint says to wait and not to pace up and down.
        for step in Move::ALL.into_iter().rev() {
            let Ok(state) = take_turn(self.maze, from, step, |_| {}) else { continue };
            match state.status() {
                Status::Playing => self.add(Node { state, came_by: step, parent: index as u32 }),
                Status::Won => return Some(step),
                Status::Lost => {}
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
