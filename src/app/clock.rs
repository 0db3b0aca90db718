//! The time, as the app is handed it.

use std::time::Duration;

use jiff::Timestamp;

/// The time between two frames of an animation.
pub const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Since the program began. It never jumps, so animations use it.
    pub elapsed: Duration,
    pub now: Timestamp,
}
