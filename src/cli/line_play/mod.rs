//! `mazeward play --text` and `--json`: the same game as on screen, a line at a time.

mod background;
pub mod descent;
mod going_on;
pub mod json;
mod request;
pub mod text;
