//! The levels behind a mountain's doors, which any thread may make before they are wanted.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::game::{Cancel, Cores};
use crate::modes::mountain::{Door, Mountain};
use crate::session::solved_level::SolvedLevel;

type Made = Vec<(Door, Arc<SolvedLevel>)>;

/// Its clones share what has been made.
#[derive(Clone)]
pub struct Levels {
    mountain: Mountain,
    made: Arc<Mutex<Made>>,
}

impl Levels {
    pub fn of(mountain: Mountain) -> Self {
        Self { mountain, made: Arc::default() }
    }

    /// `None` until it has been made.
    pub fn behind(&self, door: Door) -> Option<Arc<SolvedLevel>> {
        self.made().iter().find(|(its_door, _)| *its_door == door).map(|(_, level)| level.clone())
    }

    /// It does no work if that is done already. `None` only if cancelled.
    pub fn make(&self, door: Door, cores: Cores, cancel: &Cancel) -> Option<Arc<SolvedLevel>> {
        self.behind(door).or_else(|| {
            let level = self.mountain.level_behind(door, cores, cancel)?;
            // A cancelled solver would leave the level with no best.
            let solved = SolvedLevel::new(level, &Cancel::default());
            self.made().push((door, solved.clone()));
            Some(solved)
        })
    }

    fn made(&self) -> MutexGuard<'_, Made> {
        self.made.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
