//! How a dragon chooses its steps.

use std::sync::OnceLock;

use super::breed::Breed;
use super::tile::Tile;
use crate::maze::Direction::{East, North, South, West};
use crate::maze::{Cell, Grid, Maze, Spot};

const INFINITE: u16 = u16::MAX;

/// The tiles that a dragon may enter, and what each costs for any place of the hero.
#[derive(Debug)]
pub(super) struct ChaseMap {
    maze: Maze,
    /// Looked up because the solver would otherwise spend its time dividing.
    spots: Vec<Spot>,
    /// For each place of the hero, every tile's cost. Worked out on first use.
    costs: Vec<OnceLock<Box<[u16]>>>,
}

impl PartialEq for ChaseMap {
    fn eq(&self, other: &Self) -> bool {
        self.maze == other.maze
    }
}

impl ChaseMap {
    pub fn new(grid: Grid, tiles: &[Tile]) -> Self {
        Self {
            maze: Maze::of_tiles(grid, |cell| !matches!(tiles[cell], Tile::Wall | Tile::Exit)),
            spots: (0..grid.area()).map(|cell| grid.spot(cell)).collect(),
            costs: vec![OnceLock::new(); grid.area()],
        }
    }

    pub fn walk(&self, dragon: Cell, hero: Cell) -> Option<u16> {
        Some(self.costs(hero)[dragon]).filter(|&cost| cost != INFINITE)
    }

    /// The tile that the dragon enters next, if it has a candidate step.
    pub fn next_step(&self, breed: Breed, dragon: Cell, hero: Cell) -> Option<Cell> {
        let costs = self.costs(hero);
        let from = self.spots[dragon];
        let to = self.spots[hero];
        // In the order that settles a tie, each with whether it narrows the gap.
        let steps = [
            (North, to.row < from.row),
            (South, to.row > from.row),
            (West, to.col < from.col),
            (East, to.col > from.col),
        ];
        let candidates = steps.into_iter().filter_map(|(direction, narrows)| {
            let next = self.maze.step(dragon, direction)?;
            let is_candidate = match breed {
                Breed::Hunter => costs[next] != INFINITE,
                Breed::Stalker | Breed::Swift => narrows,
            };
            is_candidate.then_some(next)
        });
        candidates.min_by_key(|&next| costs[next])
    }

    fn costs(&self, hero: Cell) -> &[u16] {
        self.costs[hero].get_or_init(|| {
            let mut costs = vec![INFINITE; self.costs.len()].into_boxed_slice();
            costs[hero] = 0;
            self.spread(&mut vec![hero], 0, &mut costs);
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
            for (_, next) in self.maze.passages(tile) {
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
