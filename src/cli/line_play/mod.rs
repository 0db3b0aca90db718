//! `mazeward play --text` and `--json`: the same game as on screen, a line at a time.

mod going_on;
pub mod json;
mod request;
pub mod text;
