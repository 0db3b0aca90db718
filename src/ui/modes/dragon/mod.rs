//! The dragon maze: walls, pieces, and the steps on which the hero would be eaten.

mod board;
mod colours;
mod drawing;
mod figures;
mod legend;
mod marks;
mod masonry;
mod panels;
mod pieces;
mod reply_panel;
mod sprite;

pub(super) use board::DragonBoard;

pub(super) use legend::place_look;
