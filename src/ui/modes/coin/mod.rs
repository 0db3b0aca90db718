//! The coin maze: numbers shaded by worth, and the path as one joined line.

mod board;
mod drawing;
mod panels;

pub(super) use board::CoinBoard;

pub(super) use panels::square_look;
