//! Menus, each beside a picture of what it is about.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::{calendar, menu_entries, preview, title};
use crate::app::MenuKind;
use crate::app::menu::{Entry, Menu};
use crate::modes::english::count;
use crate::modes::{Level, Mode};
use crate::store::{campaign, day_of};
use crate::ui::display::{DisplayOptions, LEAST_SIZE};
use crate::ui::painter::{Painter, centred, padded};
use crate::ui::text::wrap;

const LIST_WIDTH: u16 = 36;
/// The campaign level that stands for its mode.
const SHOWPIECE: usize = 4;

/// What a menu shows besides its entries.
struct Surroundings<'a> {
    heading: String,
    note: String,
    picture: Picture<'a>,
}

enum Picture<'a> {
    Level(&'a Level),
    Calendar,
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, menu: &Menu) {
    let (entries, cursor) = menu.entries(painter.app.profile(), painter.app.clock());
    let surroundings = match &menu.kind {
        MenuKind::Title => return title::draw(painter, area, &entries, cursor),
        MenuKind::Mode(mode) => Surroundings {
            heading: mode.title().to_owned(),
            note: mode.words().blurb().to_owned(),
            picture: showpiece(*mode),
        },
        MenuKind::Generate(mode) => Surroundings {
            heading: format!("{} · Generate", mode.title()),
            note: "Every level is solved before you see it.".to_owned(),
            picture: showpiece(*mode),
        },
        MenuKind::Daily => daily(painter),
        MenuKind::Settings => Surroundings {
            heading: "Settings".to_owned(),
            note: overrides(painter.theme.forced),
            picture: showpiece(Mode::Dragon),
        },
        MenuKind::Unwinnable(solved) => Surroundings {
            heading: solved.level.title(),
            note: solved.explain_no_win(),
            picture: Picture::Level(&solved.level),
        },
    };
    draw_framed(painter, area, &surroundings, &entries, cursor);
}

fn showpiece(mode: Mode) -> Picture<'static> {
    Picture::Level(&campaign(mode)[SHOWPIECE].level)
}

fn daily(painter: &Painter<'_>) -> Surroundings<'static> {
    let today = day_of(painter.app.clock().now);
    let streak = count(painter.app.profile().records.streak(today), "day");
    Surroundings {
        heading: format!("Daily · {today}"),
        note: format!(
            "Your streak: {streak}.\n\nWin any of these to keep it. New levels come at midnight UTC."
        ),
        picture: Picture::Calendar,
    }
}

fn overrides(forced: DisplayOptions) -> String {
    let mut note = String::new();
    if forced.no_colour {
        note += "NO_COLOR overrides the theme.\n";
    }
    if forced.ascii {
        note += "--ascii, or this terminal, overrides the characters.";
    }
    note
}

fn draw_framed(
    painter: &mut Painter<'_>,
    area: Rect,
    surroundings: &Surroundings<'_>,
    entries: &[Entry],
    cursor: usize,
) {
    let Surroundings { heading, note, picture } = surroundings;
    let ink = painter.theme.ink;
    let width = (area.width * 3 / 4).clamp(LEAST_SIZE.width, 120);
    let height = (area.height * 3 / 4).clamp(LEAST_SIZE.height, 36);
    let above_keys = painter.footer(centred(area, width, height));
    let [top, detail] = above_keys.layout(&Layout::vertical([Fill(1), Length(1)]));
    painter.caption(detail, &entries[cursor].detail, ink);

    let inside = painter.frame(top, heading).inner(Margin::new(1, 1));
    let [left, right] = inside.layout(&Layout::horizontal([Length(LIST_WIDTH), Fill(1)]));
    let note = if note.is_empty() { Vec::new() } else { wrap(&format!("{note}\n"), LIST_WIDTH - 4, ink) };
    let used = centred(left, LIST_WIDTH, (note.len() + entries.len()) as u16);
    let [note_area, list_area] = used.layout(&Layout::vertical([Length(note.len() as u16), Fill(1)]));
    painter.lines(note_area.inner(Margin::new(2, 0)), note);
    menu_entries::draw(painter, list_area, entries, cursor);
    match picture {
        Picture::Level(level) => preview::draw(painter, padded(right), &level.puzzle),
        Picture::Calendar => calendar::draw(painter, right),
    }
}
