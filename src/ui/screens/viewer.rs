//! The viewer: a carving, a game or a search, above a timeline.

use ratatui::layout::Rect;

use super::{carving, playback, search};
use crate::app::MouseTarget;
use crate::app::keys::Action;
use crate::app::screens::viewer::{Playback, Playhead, Viewer};
use crate::game::Mistake;
use crate::ui::canvas::Point;
use crate::ui::painter::Painter;
use crate::ui::theme::bold;

pub fn draw(painter: &mut Painter<'_>, area: Rect, viewer: &Viewer) {
    let (board, mistakes) = match (viewer.carving_on_screen(), &viewer.playback) {
        (Some(shown), _) => {
            (carving::draw(painter, area, viewer.level(), shown, viewer.playhead.at), &[][..])
        }
        (None, Playback::Game(game)) => (playback::draw(painter, area, viewer, game), game.mistakes()),
        (None, Playback::Searches(searches)) => (search::draw(painter, area, viewer, searches), &[][..]),
    };
    draw_timeline(painter, board, &viewer.playhead, mistakes);
}

pub(super) fn draw_timeline(
    painter: &mut Painter<'_>,
    board: Rect,
    playhead: &Playhead,
    mistakes: &[Mistake],
) {
    let theme = painter.theme;
    let &Playhead { at, last, playing, .. } = playhead;
    let state = if playing { "  ▸ " } else { " || " };
    let counter = format!(" {at:>0$}/{last} {1:>4} ", last.to_string().len(), speed(playhead));
    let left = Point { x: i32::from(board.x) + 1, y: i32::from(board.bottom()) - 1 };
    let bar = left.shifted(4, 0);
    let width = i32::from(board.width) - 6 - counter.chars().count() as i32;
    let column_of = |step: usize| (step as i64 * i64::from(width - 1) / last.max(1) as i64) as i32;

    let mut canvas = painter.canvas(board);
    canvas.write(left, state, bold(theme.accent));
    canvas.fill(bar, (width, 1), '─', theme.dim);
    canvas.fill(bar, (column_of(at), 1), '━', bold(theme.accent));
    for mistake in mistakes {
        canvas.put(bar.shifted(column_of(mistake.turn - 1), 0), '×', bold(theme.bad));
    }
    canvas.put(bar.shifted(column_of(at), 0), '●', bold(theme.ink));
    canvas.write(bar.shifted(width, 0), &counter, theme.ink);

    let button = Rect::new(board.x + 1, board.bottom() - 1, 4, 1);
    painter.hotspots.add(button, MouseTarget::Action(Action::PlayPause));
    let track = Rect { x: button.right(), width: width as u16, ..button };
    // Rounded, so that a click on the knob or on a mistake lands on it.
    let moment_at =
        move |x: u16| (f64::from(x - track.x) * last as f64 / f64::from(width - 1)).round() as usize;
    painter.hotspots.add_map(track, move |position| MouseTarget::Moment(moment_at(position.x)));
}

fn speed(playhead: &Playhead) -> String {
    let factor = 1 << playhead.doublings.abs();
    if playhead.doublings < 0 { format!("1/{factor}×") } else { format!("{factor}×") }
}
