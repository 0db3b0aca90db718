//! Mazes drawn with lines: posts, box characters or underscores.
//!
//! ```text
//! +---+---+    ┌───┬─┐     _ _ _
//! | S   G |    │ ╷ ╵ │    |_  | |
//! +---+---+    └─┴───┘    |_ _ _|
//! ```
//!
//! They are one idea. `posts` finds the columns and lines at which walls can meet, and `reader` looks for a
//! wall between each two of those.

mod characters;
mod posts;
mod reader;

pub(super) use reader::read;
