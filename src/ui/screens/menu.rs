//! Menus, each beside a picture of what it is about.

use std::sync::LazyLock;

use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;

use super::{calendar, menu_entries, preview, title};
use crate::app::screens::menu::{Entry, Menu};
use crate::app::{Ending, MenuKind};
use crate::maze::Grid;
use crate::modes::english::count;
use crate::modes::{Level, Mode, Recipe};
use crate::store::{EditedFile, campaign, day_of};
use crate::ui::display::{DisplayOptions, LEAST_SIZE};
use crate::ui::painter::{Painter, centred, padded};
use crate::ui::text::{fit, wrap};

const LIST_WIDTH: u16 = 36;
/// The campaign level that stands for its mode.
const SHOWPIECE: usize = 4;

static SAMPLE_MAZE: LazyLock<Level> = LazyLock::new(|| {
    Recipe::maze_within(Grid::new(17, 19)).generate(1).expect("its size is within the limits")
});

/// What a menu shows besides its entries.
struct Surroundings<'a> {
    heading: String,
    note: String,
    /// The day of the calendar below the entries, if there is one.
    calendar: Option<Date>,
    /// `None` while it is being made.
    picture: Option<&'a Level>,
}

pub fn draw(painter: &mut Painter<'_>, area: Rect, menu: &Menu) {
    let (entries, cursor) = menu.entries(painter.app.profile(), painter.app.clock());
    let surroundings = match &menu.kind {
        MenuKind::Title => return title::draw(painter, area, &entries, cursor),
        MenuKind::More => Surroundings {
            heading: "More".to_owned(),
            note: String::new(),
            picture: Some(&SAMPLE_MAZE),
            calendar: None,
        },
        MenuKind::Mode(mode) => Surroundings {
            heading: mode.title().to_owned(),
            note: mode.words().blurb().to_owned(),
            picture: showpiece(*mode),
            calendar: None,
        },
        MenuKind::Generate(mode) => Surroundings {
            heading: format!("{} · Generate", mode.title()),
            note: "Every level is solved before you see it.".to_owned(),
            picture: showpiece(*mode),
            calendar: None,
        },
        MenuKind::Daily => daily(painter, menu),
        MenuKind::Settings => Surroundings {
            heading: "Settings".to_owned(),
            note: overrides(painter.theme.forced),
            picture: showpiece(Mode::Dragon),
            calendar: None,
        },
        MenuKind::PlainMaze => Surroundings {
            heading: "Plain mazes".to_owned(),
            note: "No dragon, and just one way through. Sizes are in rooms.".to_owned(),
            picture: Some(&SAMPLE_MAZE),
            calendar: None,
        },
        MenuKind::Ending(ending) => return ending_screen(painter, area, ending, &entries, cursor),
        MenuKind::NewFile(file) => new_file(file),
        MenuKind::ChoosePack(choice) => Surroundings {
            heading: "Move a level".to_owned(),
            note: format!("Where should {} go?", fit(&choice.title, LIST_WIDTH)),
            picture: choice.level.as_ref(),
            calendar: None,
        },
        MenuKind::Unwinnable(solved, _) => Surroundings {
            heading: solved.level.title(),
            note: solved.explain_no_win(),
            picture: Some(&solved.level),
            calendar: None,
        },
    };
    draw_framed(painter, area, &surroundings, &entries, cursor);
}

fn showpiece(mode: Mode) -> Option<&'static Level> {
    Some(&campaign(mode)[SHOWPIECE].level)
}

fn new_file(file: &EditedFile) -> Surroundings<'static> {
    let name = file.path.file_name().unwrap_or_default().to_string_lossy();
    let note = format!("{} is new. Which game is it for?", fit(&name, LIST_WIDTH));
    Surroundings {
        heading: "Make a level".to_owned(),
        note,
        picture: showpiece(Mode::Dragon),
        calendar: None,
    }
}

fn daily<'a>(painter: &Painter<'_>, menu: &'a Menu) -> Surroundings<'a> {
    let profile = painter.app.profile();
    let today = day_of(painter.app.clock().now);
    let day = menu.day(painter.app.clock());
    let streak = count(profile.records.streak(today), "day");
    Surroundings {
        heading: format!("Daily · {day}"),
        note: format!("Your streak: {streak}.\nNew levels at midnight UTC."),
        calendar: Some(day),
        picture: menu.daily_preview(profile, painter.app.clock()),
    }
}

/// A pack's levels and their stars stand in place of the picture.
fn ending_screen(painter: &mut Painter<'_>, area: Rect, ending: &Ending, entries: &[Entry], cursor: usize) {
    let Ending { pack, mode, chapter } = ending;
    let records = &painter.app.profile().records;
    let game = chapter.map(|_| format!("{} · ", mode.title())).unwrap_or_default();
    let is_perfect = pack.levels().all(|level| records.stars(&level.fingerprint) == 3);
    let praise = if is_perfect { "Every star is yours!" } else { "That was its last level." };
    let surroundings = Surroundings {
        heading: format!("{game}{} · The end", pack.title),
        note: format!("{praise}\n\n{}", preview::stars_in_words(pack, records)),
        picture: None,
        calendar: None,
    };
    let room = draw_framed(painter, area, &surroundings, entries, cursor);
    let line = |level| preview::level_line(None, level, LIST_WIDTH - 6, records, painter.theme);
    let lines: Vec<Line<'_>> = pack.levels().take(room.height.into()).map(line).collect();
    painter.lines(centred(room, LIST_WIDTH - 6, lines.len() as u16), lines);
}

fn overrides(forced: DisplayOptions) -> String {
    let mut note = String::new();
    if forced.no_colour {
        note += "NO_COLOR, or this terminal, overrides the theme.\n";
    }
    if forced.ascii {
        note += "--ascii, or this terminal, overrides the characters.";
    }
    note
}

/// Returns where the picture is.
fn draw_framed(
    painter: &mut Painter<'_>,
    area: Rect,
    surroundings: &Surroundings<'_>,
    entries: &[Entry],
    cursor: usize,
) -> Rect {
    let Surroundings { heading, note, calendar, picture } = surroundings;
    let ink = painter.theme.ink;
    let width = (area.width * 3 / 4).clamp(LEAST_SIZE.width, 120);
    let height = (area.height * 3 / 4).clamp(LEAST_SIZE.height, 36);
    let above_keys = painter.footer(centred(area, width, height));
    let [top, detail] = above_keys.layout(&Layout::vertical([Fill(1), Length(1)]));
    painter.caption(detail, &entries[cursor].detail, ink);

    let inside = painter.frame(top, heading).inner(Margin::new(1, 0));
    let [left, right] = inside.layout(&Layout::horizontal([Length(LIST_WIDTH), Fill(1)]));
    let note = if note.is_empty() { Vec::new() } else { wrap(&format!("{note}\n"), LIST_WIDTH - 4, ink) };
    let heights = [
        note.len() as u16,
        entries.len() as u16,
        u16::from(calendar.is_some()),
        calendar.map_or(0, |_| calendar::HEIGHT),
    ];
    let used = centred(left, LIST_WIDTH, heights.iter().sum());
    let [note_area, list_area, _, calendar_area] = used.layout(&Layout::vertical(heights));
    painter.lines(note_area.inner(Margin::new(2, 0)), note);
    menu_entries::draw(painter, list_area, entries, cursor);
    if let Some(day) = *calendar {
        calendar::draw(painter, calendar_area.inner(Margin::new(1, 0)), day);
    }
    if let Some(level) = picture {
        preview::draw_level(painter, padded(right), &level.puzzle);
    }
    right
}
