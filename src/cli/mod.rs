//! The subcommands: arguments in, exit status out.

mod args;
mod check;
mod classic;
mod console;
mod dispatch;
mod edit;
mod full_screen;
mod generate;
mod json;
mod line_play;
mod line_reader;
mod play;
mod solve;
mod verify;
mod watch;

pub use dispatch::run;
