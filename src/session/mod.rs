//! A game in progress, with no screen: a command goes in, and a report comes out.

mod solved_level;

pub use solved_level::SolvedLevel;
