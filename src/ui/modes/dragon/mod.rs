//! The dragon maze: walls, pieces, and the steps on which the hero would be eaten.

mod board;
mod drawing;
mod panels;
mod pieces;
mod sprite;

pub(super) use board::DragonBoard;
