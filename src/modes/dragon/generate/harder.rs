//! One step of the Expert generator's climb, with every single change tried in place of a random one.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::sketch::{Change, Sketch};
use crate::game::Cancel;
use crate::maze::Cell;
use crate::modes::common::english::capitalised;
use crate::modes::dragon::depth::DepthAndPar;
use crate::modes::dragon::level::DragonMaze;
use crate::modes::dragon::solve::Bounds;
use crate::modes::dragon::tile::Tile;

const MOST_OFFERED: usize = 5;
/// A change that takes more than this to judge is passed over, since hundreds are tried.
const BOUNDS: Bounds = Bounds { most_states: 300_000, ..Bounds::EXACT };

pub struct Harder {
    pub change: Change,
    pub maze: DragonMaze,
    pub depth: u32,
    pub par: u32,
}

/// The best few, the hardest first. A time limit moves with par, so that it leaves as much to spare.
pub fn harder_mazes(maze: &DragonMaze, cancel: &Cancel) -> Vec<Harder> {
    let sketch = Sketch::of(maze);
    let now = DepthAndPar::of(maze, 0, Bounds::EXACT, cancel).unwrap_or_default();
    let mut higher = higher_changes(&sketch, now, cancel);
    // Where some changes add depth, those that only add turns are not worth a look.
    if higher.iter().any(|(_, measures)| measures.depth > now.depth) {
        higher.retain(|(_, measures)| measures.depth > now.depth);
    }
    higher.sort_by_key(|&(change, measures)| (change.cells()[0], Reverse(measures)));
    higher.dedup_by_key(|(change, _)| change.cells()[0]);
    higher.sort_by_key(|&(_, measures)| Reverse(measures));
    let offer = |(change, DepthAndPar { depth, par })| {
        let time_limit = maze.time_limit().map(|limit| limit.saturating_sub(now.par).saturating_add(par));
        Harder { change, maze: sketch.changed(change).build().with_time_limit(time_limit), depth, par }
    };
    higher.into_iter().take(MOST_OFFERED).map(offer).collect()
}

fn higher_changes(sketch: &Sketch, now: DepthAndPar, cancel: &Cancel) -> Vec<(Change, DepthAndPar)> {
    let judge = |&change: &Change| {
        let measures = DepthAndPar::of(&sketch.changed(change).build(), now.depth, BOUNDS, cancel)?;
        (measures > now).then_some((change, measures))
    };
    sketch.single_changes().par_iter().filter(|_| !cancel.is_requested()).filter_map(judge).collect()
}

impl Change {
    /// For a move, where the piece was and then where it goes.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Flip(cell) => vec![cell],
            Self::Move { from, to } => vec![from, to],
        }
    }

    /// `maze` is as it was before.
    pub fn words(self, maze: &DragonMaze) -> String {
        let grid = maze.course().grid();
        match self {
            Self::Flip(cell) if maze.tile(cell) == Tile::Wall => format!("Floor at {}", grid.spot(cell)),
            Self::Flip(cell) => format!("Wall at {}", grid.spot(cell)),
            Self::Move { from, to } => {
                format!("{} to {}", capitalised(maze.place(from).name()), grid.spot(to))
            }
        }
    }
}
