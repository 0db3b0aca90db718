//! The loop (event, update, draw), and everything that touches the terminal, the clock or another thread.

mod event;
mod event_loop;
mod keyboard;
#[cfg(unix)]
mod signals;
mod terminal;

pub use event_loop::{Farewell, RuntimeError, run};
