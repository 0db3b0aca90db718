//! A level before it is played.

use ratatui::layout::Rect;

use crate::modes::Puzzle;
use crate::ui::modes::view_of_game;
use crate::ui::painter::Painter;

/// The whole of it, close up if there is room.
pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, puzzle: &Puzzle) {
    let unplayed = puzzle.start();
    let view = view_of_game(&unplayed, 0);
    view.draw(painter, area, !view.fits(area.as_size()));
}
