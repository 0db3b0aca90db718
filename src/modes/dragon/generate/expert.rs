//! Expert dragon mazes. Placing at random will not find a deep one, so these are climbed to.

use super::sketch::Sketch;
use crate::game::Cancel;
use crate::maze::{Dice, Grid};
use crate::modes::common::custom::Breed;
use crate::modes::dragon::depth::DepthAndPar;
use crate::modes::dragon::level::DragonMaze;
use crate::modes::dragon::solve::{Bounds, WalkLeft, turns_to_escape};
use crate::modes::dragon::tile::Tile;

pub const GRID: Grid = Grid::new(9, 13);
const LEAST_DEPTH: u32 = 6;
const MOST_PAR: u32 = 80;
/// A longer route has more room for feints. Par counts only in steps of this, so that the climb can wander.
const PAR_STEP: u32 = 6;
/// A climb starts again after this many changes with no gain in depth.
const PATIENCE: u32 = 600;

/// What the level cannot be won without.
#[derive(Clone, Copy)]
enum Twist {
    Fight,
    Smash,
    Swap,
}

impl Twist {
    fn pieces(self) -> &'static [Tile] {
        match self {
            Self::Fight => &[Tile::Key],
            Self::Smash => &[Tile::Key, Tile::CrackedWall, Tile::CrackedWall],
            Self::Swap => &[Tile::Key, Tile::Plate, Tile::ShutGate, Tile::OpenGate],
        }
    }

    fn breeds(self) -> &'static [Breed] {
        match self {
            Self::Fight => &[Breed::Swift, Breed::Stalker],
            Self::Smash | Self::Swap => &[Breed::Swift],
        }
    }

    fn is_needed_in(self, sketch: &Sketch) -> bool {
        let (without_it, bounds) = match self {
            Self::Fight => (sketch.build(), Bounds { allows_fights: false, ..Bounds::EXACT }),
            Self::Smash => (sketch.replacing(Tile::CrackedWall, Tile::Wall).build(), Bounds::EXACT),
            Self::Swap => (sketch.replacing(Tile::Plate, Tile::Floor).build(), Bounds::EXACT),
        };
        turns_to_escape(&without_it, &WalkLeft::new(&without_it), bounds).is_none()
    }
}

struct Foothold {
    sketch: Sketch,
    measures: DepthAndPar,
}

pub fn generate(seed: u64, dice: &mut Dice) -> DragonMaze {
    let twist = [Twist::Fight, Twist::Smash, Twist::Swap][(seed % 3) as usize];
    loop {
        let sketch = Sketch::scatter(GRID, twist.pieces(), twist.breeds(), dice);
        if let Some(start) = judge(sketch, twist, DepthAndPar::default())
            && let Some(top) = climb(start, twist, dice)
        {
            return top.build();
        }
    }
}

/// `None` if it stops gaining before it is deep enough.
fn climb(mut foothold: Foothold, twist: Twist, dice: &mut Dice) -> Option<Sketch> {
    let mut patience = PATIENCE;
    while foothold.measures.depth < LEAST_DEPTH {
        patience = patience.checked_sub(1)?;
        if let Some(next) = judge(foothold.sketch.nudged(dice), twist, foothold.measures) {
            if next.measures.depth > foothold.measures.depth {
                patience = PATIENCE;
            }
            foothold = next;
        }
    }
    Some(foothold.sketch)
}

/// `None` unless it can be won, needs its twist and is this high at least. The cheapest tests come first.
fn judge(sketch: Sketch, twist: Twist, least: DepthAndPar) -> Option<Foothold> {
    let sketch = sketch.without_pockets()?;
    let bounds = Bounds { most_turns: MOST_PAR, most_states: usize::MAX, ..Bounds::EXACT };
    let exact = DepthAndPar::of(&sketch.build(), least.depth, bounds, &Cancel::default())?;
    let measures = DepthAndPar { par: exact.par - exact.par % PAR_STEP, ..exact };
    (measures >= least && twist.is_needed_in(&sketch)).then_some(Foothold { sketch, measures })
}
