//! Where the oil, the bridges and the thief are, and how he chooses his steps.

use super::pieces::{BRIDGE, OIL};
use crate::maze::Direction::{self, East, North, South, West};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Course, Maze};
use crate::modes::common::limits::{BrokenLimit, check_sides};

/// In one flask. It is far more than any dungeon with pieces has use for.
pub(super) const MAX_OIL: u32 = 1_000_000;
/// The most rows or columns of a dungeon with any of these pieces.
const MAX_SIDE: usize = 32;
/// The most treasure caves in one.
const MAX_HOARDS: usize = 24;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pieces {
    pub flasks: Vec<Flask>,
    pub bridges: Vec<Bridge>,
    pub thief: Option<Cell>,
}

impl Pieces {
    /// Holds them to every limit, in a dungeon whose treasure lies in the caves `hoards`.
    pub fn check_limits(&self, course: &Course, hoards: &[Cell]) -> Result<(), BrokenLimit> {
        const WITH_PIECES: &str = "a dungeon with oil, bridges or a thief";
        if *self == Self::default() {
            return Ok(());
        }
        check_sides(course.grid(), MAX_SIDE, WITH_PIECES)?;
        let is_taken = |cell| cell == course.start || course.is_goal(cell) || hoards.contains(&cell);
        let cause = if hoards.len() > MAX_HOARDS {
            format!("{} caves hold treasure, but {WITH_PIECES} is limited to {MAX_HOARDS}", hoards.len())
        } else if self.flasks.len() > OIL.limit {
            OIL.too_many().cause
        } else if self.flasks.iter().any(|flask| !(1..=MAX_OIL).contains(&flask.oil)) {
            "a flask of oil adds from 1 to 1,000,000 moves".to_owned()
        } else if self.flasks.iter().any(|flask| flask.cave == course.start) {
            "oil cannot lie at Start".to_owned()
        } else if self.bridges.len() > BRIDGE.limit {
            BRIDGE.too_many().cause
        } else if self.thief.is_some_and(is_taken) {
            "the thief cannot begin at Start, at an End or on treasure".to_owned()
        } else {
            return Ok(());
        };
        Err(BrokenLimit::because(cause))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flask {
    pub cave: Cell,
    /// The moves that it adds to the torch.
    pub oil: u32,
}

/// A passage that falls once it has been crossed. It is named from its north or west end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bridge {
    pub from: Cell,
    pub way: Direction,
}

impl Bridge {
    /// The passage that leaves a cell one way, if there is one.
    pub fn on(maze: &Maze, cell: Cell, way: Direction) -> Option<Self> {
        let other_end = maze.step(cell, way)?;
        Some(match way {
            East | South => Self { from: cell, way },
            North | West => Self { from: other_end, way: way.opposite() },
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ThiefMap {
    /// Without the bridges, and without the passages into an End.
    maze: Maze,
    hoards: usize,
    /// For each location, and within that for each treasure cave: the rank of his best step toward it, twice over.
    ranks: Vec<[u32; 2]>,
}

// A lower rank is better. It has the walk that a step leaves in its high bits, and breaks a tie in its lowest two.
/// By [`Direction::PREFERENCE`].
const BY_THE_RULES: usize = 0;
/// By the opposite order, which picks another step only if there is a tie.
const REVERSED: usize = 1;

impl ThiefMap {
    pub fn new(course: &Course, bridges: &[Bridge], hoards: &[Cell]) -> Self {
        let mut maze = course.maze.clone();
        for bridge in bridges {
            maze.close(bridge.from, bridge.way);
        }
        for &end in course.goals() {
            for way in Direction::ALL {
                maze.close(end, way);
            }
        }
        let walks: Vec<_> = hoards.iter().map(|&hoard| distances(&maze, &[hoard], |_| false)).collect();
        let mut ranks = vec![[u32::MAX; 2]; course.grid().area() * hoards.len()];
        for cell in 0..course.grid().area() {
            for (preference, way) in (0..).zip(Direction::PREFERENCE) {
                let Some(next) = maze.step(cell, way) else { continue };
                for (ranks, walks) in ranks[cell * hoards.len()..].iter_mut().zip(&walks) {
                    ranks[BY_THE_RULES] = ranks[BY_THE_RULES].min(4 * walks[next] + preference);
                    ranks[REVERSED] = ranks[REVERSED].min(4 * walks[next] + 3 - preference);
                }
            }
        }
        Self { maze, hoards: hoards.len(), ranks }
    }

    /// The step that leaves him nearest to some treasure. `None` if he can reach none.
    #[inline]
    pub fn next_step(&self, thief: Cell, hoards_taken: u32) -> Option<(Direction, Cell)> {
        let way = Direction::PREFERENCE[self.best_rank(thief, hoards_taken, BY_THE_RULES)? as usize % 4];
        Some((way, self.maze.step(thief, way)?))
    }

    /// Whether two steps would leave him equally near.
    pub fn is_torn(&self, thief: Cell, hoards_taken: u32) -> bool {
        let [first, last] = [BY_THE_RULES, REVERSED].map(|order| self.best_rank(thief, hoards_taken, order));
        first.zip(last).is_some_and(|(first, last)| first % 4 != 3 - last % 4)
    }

    #[inline]
    fn best_rank(&self, thief: Cell, hoards_taken: u32, order: usize) -> Option<u32> {
        let ranks = &self.ranks[thief * self.hoards..][..self.hoards];
        // A mask is much quicker here than a branch, which is too often mispredicted.
        let ones_if_taken = |hoard: usize| (hoards_taken >> hoard & 1).wrapping_neg();
        let best =
            ranks.iter().enumerate().map(|(hoard, ranks)| ranks[order] | ones_if_taken(hoard)).min()?;
        (best < 4 * UNREACHED).then_some(best)
    }
}
