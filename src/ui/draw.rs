//! One frame: the screen on top, and whatever lies over it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::display::{DisplayOptions, LEAST_SIZE, is_too_small};
use super::hotspots::Hotspots;
use super::painter::{Painter, centred, padded};
use super::text::wrap;
use super::theme::Theme;
use super::{fallback, screens};
use crate::app::keys::Action;
use crate::app::{App, MouseTarget, Screen};
use crate::modes::english::count;

const MOST_NOTICE_LINES: usize = 8;

/// Returns what lies where.
pub fn draw(app: &App, display: DisplayOptions, buffer: &mut Buffer) -> Hotspots {
    let theme = Theme::new(app.profile().settings, display, app.screen().mode());
    let area = buffer.area;
    let mut painter = Painter { buffer, theme: &theme, app, hotspots: Hotspots::default() };
    painter.clear(area);
    if is_too_small(area.as_size()) {
        too_small(&mut painter, area);
    } else {
        painter.hotspots.add(area, MouseTarget::Nothing);
        screen(&mut painter, area, app.screen());
        progress(&mut painter, area);
        notices(&mut painter, area);
    }
    fallback::apply(painter.buffer, &theme);
    painter.hotspots
}

fn screen(painter: &mut Painter<'_>, area: Rect, shown: &Screen) {
    match shown {
        Screen::Menu(menu) => screens::menu::draw(painter, area, menu),
        Screen::Form(form) => screens::form::draw(painter, area, form),
        Screen::LevelList(list) => screens::level_list::draw(painter, area, list),
        Screen::Records(records) => screens::records::draw(painter, area, records),
        Screen::Page(page) => screens::page::draw(painter, area, page),
        Screen::Share(share) => screens::share::draw(painter, area, share),
        Screen::Shelf(shelf) => screens::shelf::draw(painter, area, shelf),
        Screen::Play(play) => screens::play::draw(painter, area, play),
        Screen::Viewer(viewer) => screens::viewer::draw(painter, area, viewer),
        Screen::Editor(editor) => screens::editor::draw(painter, area, editor),
        Screen::Tuner(tuner) => screens::tuner::draw(painter, area, tuner),
        Screen::Actions(menu) => {
            screen(painter, area, painter.app.screen_below());
            screens::action_menu::draw(painter, area, menu);
        }
    }
}

fn too_small(painter: &mut Painter<'_>, area: Rect) {
    let quit = painter.app.plain_keymap().label(Action::Quit);
    let text = format!("Too small: {}.\nMazeward needs {LEAST_SIZE}.\n{quit} quits.", area.as_size());
    let lines: Vec<Line<'_>> =
        wrap(&text, area.width, painter.theme.ink).into_iter().map(Line::centered).collect();
    painter.lines(centred(area, area.width, lines.len() as u16), lines);
}

fn progress(painter: &mut Painter<'_>, area: Rect) {
    let Some(waited) = painter.app.waited() else { return };
    let is_still = painter.app.profile().settings.reduced_motion;
    let dots = if is_still { 3 } else { waited.as_millis() as usize / 250 % 4 };
    let text = format!("Working it out{:3} {:>3} s", ".".repeat(dots), waited.as_secs());
    let inside = painter.frame(centred(area, 36, 5), "");
    let tries = match painter.app.levels_tried() {
        0 => String::new(),
        tries => format!("{} tried", count(tries as usize, "level")),
    };
    let tries = Line::styled(tries, painter.theme.dim);
    painter.lines(inside, vec![Line::default(), Line::from(text).centered(), tries.centered()]);
}

fn notices(painter: &mut Painter<'_>, area: Rect) {
    let wrapped = |notice: &String| wrap(notice, LEAST_SIZE.width - 4, painter.theme.gold);
    let mut lines: Vec<Line<'_>> = painter.app.notices().on_screen().iter().flat_map(wrapped).collect();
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
