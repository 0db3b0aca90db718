//! The coin maze: numbers shaded by worth, and the path as one joined line.

mod board;
mod drawing;

pub(super) use board::CoinBoard;
pub(super) use drawing::square_look;
