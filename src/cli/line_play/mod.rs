//! `mazeward play --text` and `--json`: the same game as on screen, a line at a time.

mod going_on;
pub mod json;
mod levels;
mod request;
mod stocking;
pub mod text;

pub use levels::Start;
