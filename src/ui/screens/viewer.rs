//! The viewer: a game or a search, above a timeline.

use ratatui::layout::Rect;

use super::{playback, search, timeline};
use crate::app::viewer::{Playback, Viewer};
use crate::ui::painter::Painter;

pub fn draw(painter: &mut Painter<'_>, area: Rect, viewer: &Viewer) {
    match &viewer.playback {
        Playback::Game(game) => {
            let board = playback::draw(painter, area, viewer, game);
            timeline::draw(painter, board, &viewer.playhead, game.mistakes());
        }
        Playback::Searches(searches) => {
            let board = search::draw(painter, area, viewer, searches);
            timeline::draw(painter, board, &viewer.playhead, &[]);
        }
    }
}
