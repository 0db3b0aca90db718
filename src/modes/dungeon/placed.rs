//! Where the oil, the bridges and the thief are, and how he chooses his steps.

use super::pieces::{BRIDGE, OIL};
use crate::maze::Direction::{self, East, North, South, West};
use crate::maze::route::{UNREACHED, distances};
use crate::maze::{Cell, Course, Maze, set_bits};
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// For each treasure cave, his walk to it from every location.
    walks: Vec<Vec<u32>>,
    /// For each location, and within that for each treasure cave: the rank of his best step toward it.
    ranks: Vec<u32>,
}

/// Lower is better. The walk that a step leaves is in the high bits, and its place in [`Direction::PREFERENCE`] below.
fn rank(walk: u32, preference: usize) -> u32 {
    if walk == UNREACHED { NO_STEP } else { 4 * walk + preference as u32 }
}

const NO_STEP: u32 = u32::MAX;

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
        let mut ranks = vec![NO_STEP; course.grid().area() * hoards.len()];
        for cell in 0..course.grid().area() {
            for (preference, way) in Direction::PREFERENCE.into_iter().enumerate() {
                let Some(next) = maze.step(cell, way) else { continue };
                for (best, walks) in ranks[cell * hoards.len()..].iter_mut().zip(&walks) {
                    *best = rank(walks[next], preference).min(*best);
                }
            }
        }
        Self { maze, walks, ranks }
    }

    /// The step that leaves him nearest to some treasure. `None` if he can reach none.
    pub fn next_step(&self, thief: Cell, hoards_taken: u32) -> Option<(Direction, Cell)> {
        let ranks = &self.ranks[thief * self.walks.len()..];
        let best =
            self.hoards_left(hoards_taken).map(|hoard| ranks[hoard]).min().filter(|&rank| rank != NO_STEP)?;
        let way = Direction::PREFERENCE[best as usize % 4];
        Some((way, self.maze.step(thief, way)?))
    }

    /// Whether two steps would leave him equally near.
    pub fn is_torn(&self, thief: Cell, hoards_taken: u32) -> bool {
        let walk_from =
            |cell: Cell| self.hoards_left(hoards_taken).map(|hoard| self.walks[hoard][cell]).min();
        let walks = Direction::ALL.map(|way| self.maze.step(thief, way).and_then(walk_from));
        let least = walks.into_iter().flatten().min();
        least.is_some() && walks.into_iter().filter(|&walk| walk == least).count() > 1
    }

    fn hoards_left(&self, hoards_taken: u32) -> impl Iterator<Item = usize> {
        let all = (1 << self.walks.len()) - 1;
        set_bits(all & !u64::from(hoards_taken))
    }
}
