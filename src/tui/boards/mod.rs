//! A level on screen: in pixels, in glyphs, or whole in an overview.
//!
//! Start at [`BoardView`]. It pairs a [`Scene`], which holds what every game shows, with a `Board`, by which each of
//! the `games` says what it has where. From the two it sets a `Stage`, which `in_pixels` or `in_glyphs` draws.

mod board;
pub mod games;
mod in_glyphs;
mod in_pixels;
pub mod layout;
mod legend;
mod motion;
mod numbers;
mod overview;
mod scene;
mod shade;
mod signpost;
mod stage;
mod thing;
mod tiling;
mod view;

pub use motion::Motion;
pub use overview::carving;
pub use scene::Scene;
pub use thing::Thing;
pub use view::BoardView;
