//! How a dragon chooses its steps.

use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

use super::tile::Tile;
use crate::maze::{Cell, Direction, Maze, Spot};
use crate::modes::common::custom::Breed;

const INFINITE: u16 = u16::MAX;
const NO_STEP: u16 = u16::MAX;

/// Where dragons may step, and what each tile costs them. It follows from the tiles alone, and copies share the costs.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ChaseMap {
    /// Looked up because the solver would otherwise spend its time dividing.
    spots: Arc<[Spot]>,
    at_first: Arc<Ground>,
    /// While the gates are swapped. `None` if there are no gates.
    swapped: Option<Arc<Ground>>,
    /// Against the rules. It shows whether a win hangs on a tie.
    pub reverses_ties: bool,
}

impl ChaseMap {
    /// `open` is the maze with every gate open and every cracked wall gone.
    pub fn new(open: &Maze, tiles: &[Tile]) -> Self {
        let grid = open.grid();
        let has_gates = tiles.iter().any(|tile| tile.is_gate());
        Self {
            spots: (0..grid.area()).map(|cell| grid.spot(cell)).collect(),
            at_first: Ground::new(open, tiles, false).into(),
            swapped: has_gates.then(|| Ground::new(open, tiles, true).into()),
            reverses_ties: false,
        }
    }

    /// The tile that a dragon enters next, if it has a candidate step.
    #[inline]
    pub fn next_step(&self, breed: Breed, dragon: Cell, hero: Cell, are_gates_swapped: bool) -> Option<Cell> {
        let ground = self.swapped.as_ref().filter(|_| are_gates_swapped).unwrap_or(&self.at_first);
        match breed {
            Breed::Hunter => ground.step_on_shortest_walk(dragon, hero, self.reverses_ties),
            Breed::Stalker | Breed::Swift => self.step_toward(ground, dragon, hero),
        }
    }

    #[inline(always)]
    fn step_toward(&self, ground: &Ground, dragon: Cell, hero: Cell) -> Option<Cell> {
        let [north, south, west, east] = ground.steps[dragon];
        let narrowing = |from: usize, to: usize, back: u16, forward: u16| {
            let step = if to < from { back } else { forward };
            (from != to && step != NO_STEP).then_some(Cell::from(step))
        };
        let from = self.spots[dragon];
        let to = self.spots[hero];
        match (narrowing(from.row, to.row, north, south), narrowing(from.col, to.col, west, east)) {
            (Some(vertical), Some(horizontal)) => {
                let costs = ground.costs(hero);
                Some(match costs[horizontal].cmp(&costs[vertical]) {
                    Ordering::Less => horizontal,
                    Ordering::Equal if self.reverses_ties => horizontal,
                    Ordering::Equal | Ordering::Greater => vertical,
                })
            }
            (vertical, horizontal) => vertical.or(horizontal),
        }
    }
}

/// The maze as dragons find it, with the gates one way.
#[derive(Debug)]
struct Ground {
    /// From each tile, the tiles that a dragon may enter, in the order of [`Direction::PREFERENCE`].
    steps: Vec<[u16; 4]>,
    /// For each place of the hero, every tile's cost. Worked out on first use.
    costs: Vec<OnceLock<Box<[u16]>>>,
}

impl PartialEq for Ground {
    fn eq(&self, other: &Self) -> bool {
        self.steps == other.steps
    }
}

impl Ground {
    fn new(open: &Maze, tiles: &[Tile], are_gates_swapped: bool) -> Self {
        let may_enter = |&cell: &Cell| !tiles[cell].with_gates(are_gates_swapped).stops_a_dragon();
        let step = |cell, way| open.step(cell, way).filter(may_enter).map_or(NO_STEP, |next| next as u16);
        Self {
            steps: (0..tiles.len()).map(|cell| Direction::PREFERENCE.map(|way| step(cell, way))).collect(),
            costs: tiles.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    fn steps_from(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Cell> {
        self.steps[cell].into_iter().filter(|&step| step != NO_STEP).map(Cell::from)
    }

    fn step_on_shortest_walk(&self, dragon: Cell, hero: Cell, reverses_ties: bool) -> Option<Cell> {
        let costs = self.costs(hero);
        let steps = self.steps_from(dragon).filter(|&next| costs[next] != INFINITE);
        if reverses_ties {
            steps.rev().min_by_key(|&next| costs[next])
        } else {
            steps.min_by_key(|&next| costs[next])
        }
    }

    fn costs(&self, hero: Cell) -> &[u16] {
        self.costs[hero].get_or_init(|| {
            let mut costs = vec![INFINITE; self.costs.len()].into_boxed_slice();
            let mut reached = Vec::with_capacity(costs.len());
            costs[hero] = 0;
            reached.push(hero);
            self.spread(&mut reached, 0, &mut costs);
            costs
        })
    }

    /// Finds path costs by recursion: the tiles next to the ring `reached[ring..]` cost one more than it.
    ///
    /// Recursing a ring at a time settles each tile once. Recursing a tile at a time would go over the
    /// maze again whenever it found a shorter way.
    fn spread(&self, reached: &mut Vec<Cell>, ring: usize, costs: &mut [u16]) {
        let next_ring = reached.len();
        for place in ring..next_ring {
            let tile = reached[place];
            for next in self.steps_from(tile) {
                if costs[next] == INFINITE {
                    costs[next] = costs[tile] + 1;
                    reached.push(next);
                }
            }
        }
        if reached.len() > next_ring {
            self.spread(reached, next_ring, costs);
        }
    }
}
