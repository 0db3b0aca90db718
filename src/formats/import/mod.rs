//! Files from outside, whose form must be guessed. Nothing that the game stored or shared comes here.
//!
//! Start at `read`. It has `sections` sort a file's lines and `recognise` find the grid among them, and then calls
//! the reader in `forms` for that grid's notation.

pub(super) mod endpoints;
mod forms;
mod near_misses;
mod notation;
pub(super) mod read;
mod recognise;
mod sections;
mod size_line;
mod solved;
mod strokes;
mod tile_rows;
pub(super) mod wall_letters;
