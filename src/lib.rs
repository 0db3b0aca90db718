//! Three terminal maze games that know the perfect way through every level.
//!
//! The library promises only [`run`]. Its modules are public for the crate's own tests and benchmarks, and
//! may change in any release.

// Each module uses only those below it.
mod cli;

#[doc(hidden)]
pub mod tui;

#[doc(hidden)]
pub mod session;

#[doc(hidden)]
pub mod store;

#[doc(hidden)]
pub mod formats;

#[doc(hidden)]
pub mod modes;

#[doc(hidden)]
pub mod game;

#[doc(hidden)]
pub mod maze;

pub use cli::run;
