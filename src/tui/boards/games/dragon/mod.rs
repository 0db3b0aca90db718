//! The dragon maze: walls, pieces, and the steps on which the hero would be eaten.

mod board;
mod drawing;
mod figures;
mod legend;
mod marks;
mod masonry;
mod panels;
mod sprites;

pub(super) use board::{DragonBoard, place_look};
