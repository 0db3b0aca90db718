//! The viewer's timeline. It takes the place of the board's bottom border.

use ratatui::layout::Rect;

use crate::app::Pointee;
use crate::app::keys::Action;
use crate::app::viewer::Playhead;
use crate::game::Mistake;
use crate::ui::canvas::Point;
use crate::ui::painter::Painter;
use crate::ui::theme::bold;

pub(super) fn draw(painter: &mut Painter<'_>, board: Rect, playhead: &Playhead, mistakes: &[Mistake]) {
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
    painter.hotspots.add(button, Pointee::Action(Action::PlayPause));
    let track = Rect { x: button.right(), width: width as u16, ..button };
    // Rounded, so that a click on the knob or on a mistake lands on it.
    let moment_at =
        move |x: u16| (f64::from(x - track.x) * last as f64 / f64::from(width - 1)).round() as usize;
    painter.hotspots.add_map(track, move |position| Pointee::Moment(moment_at(position.x)));
}

fn speed(playhead: &Playhead) -> String {
    let factor = 1 << playhead.doublings.abs();
    if playhead.doublings < 0 { format!("1/{factor}×") } else { format!("{factor}×") }
}
