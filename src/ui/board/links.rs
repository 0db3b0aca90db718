//! A path in the form that drawing needs: how each cell joins its neighbours.

use rustc_hash::FxHashMap;

use crate::maze::{Cell, Direction};
use crate::modes::AnyPlaythrough;

/// Keeps a very long walk cheap to draw. It is more than any coin maze has cells.
const MOST_STEPS: usize = 5000;

/// A step from a cell to its neighbour.
pub(super) struct Step {
    pub from: Cell,
    pub direction: Direction,
    pub to: Cell,
}

/// For each cell of a path, the directions in which the path leaves it, as a set of [`Direction::bit`]s.
#[derive(Default)]
pub struct Links {
    directions: FxHashMap<Cell, u8>,
}

impl Links {
    /// Takes no more than the first [`MOST_STEPS`].
    pub(super) fn new(steps: impl Iterator<Item = Step>) -> Self {
        let mut links = Self::default();
        for step in steps.take(MOST_STEPS) {
            links.add(step.from, step.direction);
            links.add(step.to, step.direction.opposite());
        }
        links
    }

    /// The player's path up to a turn.
    pub(super) fn of_playthrough(playthrough: &AnyPlaythrough, turn: usize) -> Self {
        // The latest steps come first, so that a long walk loses its oldest ones.
        let latest_first = (0..turn).rev();
        Self::new(latest_first.filter_map(|turn| step_from(playthrough, turn)))
    }

    fn add(&mut self, cell: Cell, direction: Direction) {
        *self.directions.entry(cell).or_default() |= direction.bit();
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.directions.contains_key(&cell)
    }

    /// The empty set for a cell that is off the path.
    pub fn directions(&self, cell: Cell) -> u8 {
        self.directions.get(&cell).copied().unwrap_or(0)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.directions.iter().map(|(&cell, &directions)| (cell, directions))
    }
}

/// The step from one turn to the next. `None` if the player waited.
fn step_from(playthrough: &AnyPlaythrough, turn: usize) -> Option<Step> {
    let direction = playthrough.moves()[turn].direction()?;
    let from = playthrough.standing(turn).player;
    let to = playthrough.standing(turn + 1).player;
    Some(Step { from, direction, to })
}
