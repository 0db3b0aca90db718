//! Draws the app's state, and changes nothing.

mod board;
mod canvas;
mod display;
mod draw;
mod fallback;
mod hotspots;
mod key_bar;
mod list;
mod modes;
mod painter;
mod panel;
mod screens;
mod text;
mod theme;

pub use display::{DisplayOptions, LEAST_SIZE, is_too_small};
pub use draw::draw;
pub use fallback::to_ascii;
pub use hotspots::Hotspots;
pub use screens::tiles_in_window;
