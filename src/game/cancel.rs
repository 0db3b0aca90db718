//! Giving up on a solver.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

/// Tells a solver on another thread that nobody wants its answer any more. It also shows how far the solver has got.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    is_requested: AtomicBool,
    tries: AtomicU64,
}

impl Cancel {
    pub fn request(&self) {
        self.0.is_requested.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.is_requested.load(Ordering::Relaxed)
    }

    pub(super) fn count_a_try(&self) {
        self.0.tries.fetch_add(1, Ordering::Relaxed);
    }

    /// How many levels a climb has tried so far.
    pub fn tries(&self) -> u64 {
        self.0.tries.load(Ordering::Relaxed)
    }
}
