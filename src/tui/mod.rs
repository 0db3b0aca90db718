//! The full-screen game.
//!
//! Start at `screen`, the trait that each file of `screens` implements. `app` hands a key to the screen on top of the
//! `stack`, and `frame` draws it. Only `runtime` touches the terminal, the clock or a thread.

mod app;
mod background;
mod boards;
mod context;
mod frame;
pub mod input;
mod notices;
pub mod runtime;
mod screen;
pub mod screens;
mod stack;
mod task;
mod widgets;

pub use app::{App, Input};
pub use context::{Clock, Effect, FRAME};
pub use frame::draw;
pub use screen::{Loader, Next, Screen};
pub use widgets::display::DisplayOptions;
pub use widgets::fallback::to_ascii;
pub use widgets::hotspots::Hotspots;
