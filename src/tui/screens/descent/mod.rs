//! The Descent's screens. `screen` is a descent in any phase, and hands a floor to `floor`.

mod briefing;
mod cards;
mod floor;
mod map;
mod menu;
mod screen;
mod status;

pub use menu::{open, open_menu, open_past};
pub use screen::DescentScreen;
