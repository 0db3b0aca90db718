//! What screens and boards are drawn with.

pub mod canvas;
pub mod display;
pub mod fallback;
pub mod hotspots;
mod key_bar;
pub mod list;
pub mod painter;
pub mod panel;
pub mod pixels;
pub mod sprite;
pub mod text;
pub mod theme;

pub use display::LEAST_SIZE;
pub use list::{List, cycled, tabs};
pub use painter::{Painter, centred, padded};
pub use panel::Panel;
pub use text::{column, fit, stars, wrap};
pub use theme::{Theme, bold};
