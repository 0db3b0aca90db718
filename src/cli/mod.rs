//! The subcommands: arguments in, exit status out.

mod args;
mod classic;
mod console;
mod dispatch;
mod solve;
mod verify;

pub use dispatch::run;
