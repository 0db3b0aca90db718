//! Giving up on a solver.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Tells a solver on another thread that nobody wants its answer any more.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
