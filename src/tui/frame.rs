//! One frame: the screen on top, and whatever lies over it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::app::{App, PROGRESS_DELAY};
use super::input::{Action, MouseTarget};
use super::screen::Nature;
use super::stack::Loading;
use super::widgets::display::{DisplayOptions, is_too_small};
use super::widgets::hotspots::Hotspots;
use super::widgets::{LEAST_SIZE, Painter, Theme, centred, fallback, padded, wrap};
use crate::modes::english::count;
use crate::store::Notice;

const MOST_NOTICE_LINES: usize = 8;

/// Returns what lies where.
pub fn draw(app: &App, display: DisplayOptions, buffer: &mut Buffer) -> Hotspots {
    let is_a_popup = app.screen().nature() == Nature::Popup;
    let screen = if is_a_popup { app.screens.below_top() } else { app.screen() };
    let theme = Theme::new(app.context.settings(), display, screen.mode());
    let area = buffer.area;
    let mut painter = Painter {
        buffer,
        theme: &theme,
        context: &app.context,
        bindings: &app.bindings(),
        keymap_of_bar: &app.keymap(),
        prompt: app.prompt(),
        hovered: app.hovered,
        hotspots: Hotspots::default(),
    };
    painter.clear(area);
    if is_too_small(area.as_size()) {
        too_small(&mut painter, area);
    } else {
        painter.hotspots.add(area, MouseTarget::Nothing);
        screen.draw(&mut painter, area);
        if is_a_popup {
            app.screen().draw(&mut painter, area);
        }
        if let Some(loading) = &app.screens.loading {
            progress(&mut painter, area, loading);
        }
        notices(&mut painter, area, app.notices.on_screen());
    }
    fallback::apply(painter.buffer, &theme);
    painter.hotspots
}

fn too_small(painter: &mut Painter<'_>, area: Rect) {
    let quit = painter.context.keymap.label(Action::Quit);
    let text = format!("Too small: {}.\nMazeward needs {LEAST_SIZE}.\n{quit} quits.", area.as_size());
    let lines: Vec<Line<'_>> =
        wrap(&text, area.width, painter.theme.ink).into_iter().map(Line::centered).collect();
    painter.lines(centred(area, area.width, lines.len() as u16), lines);
}

fn progress(painter: &mut Painter<'_>, area: Rect, loading: &Loading) {
    let waited = painter.context.clock.elapsed - loading.since;
    if waited < PROGRESS_DELAY {
        return;
    }
    let is_still = painter.context.settings().reduced_motion;
    let dots = if is_still { 3 } else { waited.as_millis() as usize / 250 % 4 };
    let text = format!("Working it out{:3} {:>3} s", ".".repeat(dots), waited.as_secs());
    let inside = painter.frame(centred(area, 36, 5), "");
    let tries = match loading.levels_tried() {
        0 => String::new(),
        tries => format!("{} tried", count(tries as usize, "level")),
    };
    let tries = Line::styled(tries, painter.theme.dim);
    painter.lines(inside, vec![Line::default(), Line::from(text).centered(), tries.centered()]);
}

fn notices(painter: &mut Painter<'_>, area: Rect, notices: &[Notice]) {
    let wrapped = |notice: &Notice| wrap(&notice.text, LEAST_SIZE.width - 4, painter.theme.gold);
    let mut lines: Vec<Line<'_>> = notices.iter().flat_map(wrapped).collect();
    if lines.is_empty() {
        return;
    }
    if lines.len() > MOST_NOTICE_LINES {
        lines.truncate(MOST_NOTICE_LINES - 1);
        lines.push(Line::from("There is more. All of it is printed when you quit."));
    }
    let banner = Rect { y: area.y, ..centred(area, LEAST_SIZE.width, lines.len() as u16 + 2) };
    let inside = painter.frame(banner, "Warning");
    painter.lines(padded(inside), lines);
}
