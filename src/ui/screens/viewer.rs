//! The viewer: a carving, a game or a search, above a timeline.

use ratatui::layout::Rect;

use super::{carving, playback, search, timeline};
use crate::app::viewer::{Playback, Viewer};
use crate::ui::painter::Painter;

pub fn draw(painter: &mut Painter<'_>, area: Rect, viewer: &Viewer) {
    let (board, mistakes) = match (viewer.carving_on_screen(), &viewer.playback) {
        (Some(shown), _) => {
            (carving::draw(painter, area, viewer.level(), shown, viewer.playhead.at), &[][..])
        }
        (None, Playback::Game(game)) => (playback::draw(painter, area, viewer, game), game.mistakes()),
        (None, Playback::Searches(searches)) => (search::draw(painter, area, viewer, searches), &[][..]),
    };
    timeline::draw(painter, board, &viewer.playhead, mistakes);
}
