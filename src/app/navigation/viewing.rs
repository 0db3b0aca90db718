//! What the viewer can be opened on besides a game: the route finders' searches, and a level made before one's eyes.

use crate::game::Cancel;
use crate::maze::route::{Estimate, Finder, Trace};
use crate::maze::{Carver, Carving};
use crate::modes::{CustomError, Level, Recipe};

pub struct Searches {
    pub level: Level,
    /// The one on screen.
    pub finder: Finder,
    /// Where the level stands among the robot's own mazes, from 1, if it is one of them.
    pub robot_maze: Option<u8>,
    /// In the order of [`Finder::ALL`].
    pub traces: [Trace; 3],
    pub estimate: Estimate,
}

impl Searches {
    pub(super) fn record(level: Level, finder: Finder, robot_maze: Option<u8>) -> Self {
        let puzzle = &level.puzzle;
        let traces =
            Finder::ALL.map(|finder| Trace::record(finder, puzzle.course(), |cell| puzzle.worth(cell)));
        let estimate = Estimate::new(puzzle.course());
        Self { level, finder, robot_maze, traces, estimate }
    }

    pub fn trace(&self) -> &Trace {
        &self.traces[self.finder as usize]
    }
}

/// Some custom settings make a level for only some seeds.
const MOST_SEEDS_TRIED: u64 = 100;

#[derive(Clone, Copy)]
pub struct Demo {
    pub recipe: Recipe,
    pub seed: u64,
    /// `None` for perfect play.
    pub finder: Option<Finder>,
    /// Whether another follows it, for ever.
    pub loops: bool,
}

/// What the viewer has for a demo, besides the solving.
pub struct CarvedDemo {
    pub demo: Demo,
    pub carving: Option<Carving>,
}

impl Demo {
    pub(super) fn generate(self, cancel: &Cancel) -> Result<(Level, CarvedDemo), CustomError> {
        let mut demo = self;
        loop {
            match demo.recipe.generate_with_carver(demo.seed, cancel) {
                Ok((level, carver)) => {
                    return Ok((level, CarvedDemo { demo, carving: carver.as_ref().map(Carver::record) }));
                }
                Err(error) if demo.seed.wrapping_sub(self.seed) == MOST_SEEDS_TRIED => return Err(error),
                Err(_) => demo = demo.next(),
            }
        }
    }

    pub(crate) fn next(self) -> Self {
        Self { seed: self.seed.wrapping_add(1), ..self }
    }
}
