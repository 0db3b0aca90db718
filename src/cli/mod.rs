//! The subcommands: arguments in, exit status out.

mod args;
mod check;
mod classic;
mod console;
mod descend;
mod dispatch;
mod draw;
mod full_screen;
mod generate;
mod line_play;
mod play;
mod records;
mod share;
mod solve;
mod verify;

pub use dispatch::run;
