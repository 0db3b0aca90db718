//! The loop (event, update, draw), and everything that touches the terminal, the clock or another thread.

mod event;
mod event_loop;
mod keyboard;
#[cfg(unix)]
mod signals;
mod terminal;
mod terminal_kind;
#[cfg(unix)]
mod tty;

pub use event_loop::{Farewell, RuntimeError, run};
pub use terminal_kind::display_options;
