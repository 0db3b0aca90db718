//! Draws the app's state, and changes nothing.

mod board;
mod canvas;
mod display;
mod fallback;
mod modes;
mod painter;
mod panel;
mod screens;
mod theme;

pub use display::DisplayOptions;
use display::LEAST_SIZE;
pub use fallback::to_ascii;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use self::painter::{Painter, centred, wrap};
use self::theme::Theme;
use crate::app::{App, Screen};

const MOST_NOTICE_LINES: usize = 8;

pub fn draw(app: &App, display: DisplayOptions, buffer: &mut Buffer) {
    let (theme, area) = (Theme::new(app.profile().settings, display, app.screen().mode()), buffer.area);
    let mut painter = Painter { buffer, theme: &theme, app };
    painter.clear(area);
    if area.width < LEAST_SIZE.width || area.height < LEAST_SIZE.height {
        too_small(&mut painter, area);
    } else {
        match app.screen() {
            Screen::Menu(menu) => screens::menu::draw(&mut painter, area, menu),
            Screen::Form(form) => screens::form::draw(&mut painter, area, form),
            Screen::Browser(browser) => screens::browser::draw(&mut painter, area, browser),
            Screen::Ledger(ledger) => screens::ledger::draw(&mut painter, area, ledger),
            Screen::Page(page) => screens::page::draw(&mut painter, area, page),
            Screen::Play(play) => screens::play::draw(&mut painter, area, play),
            Screen::Viewer(viewer) => screens::viewer::draw(&mut painter, area, viewer),
        }
        progress(&mut painter, area);
        notices(&mut painter, area);
    }
    fallback::apply(buffer, &theme);
}

fn too_small(painter: &mut Painter<'_>, area: Rect) {
    let (have, need) = (area.as_size(), LEAST_SIZE);
    let text = format!(
        "Too small: {}x{}.\nMazeward needs {}x{}.\nQ quits.",
        have.width, have.height, need.width, need.height
    );
    let lines: Vec<Line<'_>> =
        wrap(&text, area.width, painter.theme.ink).into_iter().map(Line::centered).collect();
    painter.lines(centred(area, area.width, lines.len() as u16), &lines);
}

fn progress(painter: &mut Painter<'_>, area: Rect) {
    let Some(waited) = painter.app.waited() else { return };
    let dots =
        if painter.app.profile().settings.reduced_motion { 3 } else { waited.as_millis() as usize / 250 % 4 };
    let text = format!("Solving the level{:3} {:>3} s", ".".repeat(dots), waited.as_secs());
    let inside = painter.frame(centred(area, 36, 5), "");
    painter.lines(inside, &[Line::default(), Line::from(text).centered()]);
}

fn notices(painter: &mut Painter<'_>, area: Rect) {
    let width = LEAST_SIZE.width - 4;
    let mut lines: Vec<Line<'_>> =
        painter.app.notices().iter().flat_map(|notice| wrap(notice, width, painter.theme.gold)).collect();
    if lines.len() > MOST_NOTICE_LINES {
        lines.truncate(MOST_NOTICE_LINES - 1);
        lines.push(Line::from("There is more. Quit now to read all of it."));
    }
    if !lines.is_empty() {
        let banner = Rect { y: area.y, ..centred(area, LEAST_SIZE.width, lines.len() as u16 + 2) };
        let inside = painter.frame(banner, "Warning");
        painter.lines(painter::padded(inside), &lines);
    }
}
