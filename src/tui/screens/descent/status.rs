//! What is always in sight in a descent: the floor, the thread and the relics.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::modes::mountain::FLOORS;
use crate::session::descent::{Descent, words};
use crate::tui::widgets::canvas::Point;
use crate::tui::widgets::panel::labelled;
use crate::tui::widgets::{Painter, Theme, bold, padded};

/// How many rows a length of thread falls when it is spent.
const FALL: f64 = 8.0;

/// A bead for each length that is held, and a dot for each that could be.
fn thread(descent: &Descent, has_just_spent: bool, theme: &Theme) -> Line<'static> {
    let held = descent.state().thread as usize;
    if held == 0 && !descent.state().is_over() {
        return Span::styled(" Thread 0: last try ", theme.chip(theme.bad)).into();
    }
    let room = (descent.most_thread() as usize).saturating_sub(held + usize::from(has_just_spent));
    Line::from(vec![
        Span::styled("Thread ", theme.dim),
        Span::styled(format!("{held} {}", "●".repeat(held)), bold(theme.gold)),
        Span::styled(if has_just_spent { "×" } else { "" }, theme.chip(theme.bad)),
        Span::styled("·".repeat(room), theme.dim),
    ])
}

/// On the top of a board's frame. `spent` is there if thread has just been spent, with how far it has yet fallen.
pub fn draw_on_frame(descent: &Descent, spent: Option<Option<f64>>, painter: &mut Painter<'_>, frame: Rect) {
    let mut line = thread(descent, spent.is_some(), painter.theme);
    line.spans.insert(0, Span::raw(" "));
    line.push_span(" ");
    let row = Rect { height: 1, ..frame.inner(Margin::new(2, 0)) };
    painter.lines(row, line.right_aligned());
    if let Some(share) = spent.flatten() {
        let beads_after = descent.most_thread().saturating_sub(descent.state().thread) as i32;
        let middle = Point {
            x: i32::from(row.right()) - 1 - beads_after,
            y: i32::from(row.y) + 1 + (share * FALL) as i32,
        };
        let style = painter.theme.chip(painter.theme.bad);
        painter.canvas(frame).centre(middle, " -1 ", style);
    }
}

/// In the sky on either side of the mountain.
pub fn draw_in_corners(descent: &Descent, painter: &mut Painter<'_>, area: Rect) {
    let theme = painter.theme;
    let state = descent.state();
    let mut left = vec![
        Span::styled(words::title(state), bold(theme.accent)),
        Span::styled(format!("Floor {} of {FLOORS}", state.floor()), theme.ink),
    ];
    left.extend(words::relics(descent).into_iter().map(|relic| Span::styled(relic, theme.ghost)));
    painter.lines(padded(area), Vec::from_iter(left.into_iter().map(Line::from)));
    let right =
        [thread(descent, false, theme), Line::from(labelled("Hoard", state.hoard, theme.gold, theme))];
    painter.lines(padded(area), right.map(Line::right_aligned).to_vec());
}
