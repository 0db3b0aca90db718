//! Menus, each beside a picture of what it is about.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::{calendar, title};
use crate::app::menu::{Entry, Menu, MenuKind};
use crate::modes::Mode;
use crate::modes::english::count;
use crate::store::{campaign, day_of};
use crate::ui::display::LEAST_SIZE;
use crate::ui::painter::{Painter, centred, column, split_foot, split_head, split_left, wrap};

const LIST_WIDTH: u16 = 36;
/// The campaign level that stands for its mode.
const SHOWPIECE: usize = 4;

pub fn draw(painter: &mut Painter<'_>, area: Rect, menu: &Menu) {
    let (app, theme) = (painter.app, painter.theme);
    let (entries, cursor) = menu.entries(app.profile(), app.clock());
    let showpiece = |mode| campaign(mode).get(SHOWPIECE).map(|stage| &stage.level);
    let (heading, note, picture) = match &menu.kind {
        MenuKind::Title => return title::draw(painter, area, &entries, cursor),
        MenuKind::Mode(mode) => (mode.title().to_owned(), mode.words().blurb().to_owned(), showpiece(*mode)),
        MenuKind::Generate(mode) => (
            format!("{} · Generate", mode.title()),
            "Every level is solved before you see it.".to_owned(),
            showpiece(*mode),
        ),
        MenuKind::Daily => {
            let today = day_of(app.clock().now);
            let streak = count(app.profile().records.streak(today) as u64, "day");
            let note = format!(
                "Your streak: {streak}.\n\nWin any of the three to keep it. New levels come at midnight UTC."
            );
            (format!("Daily · {today}"), note, None)
        }
        MenuKind::Settings => {
            let forced = [
                (theme.forced.no_colour, "NO_COLOR overrides the theme.\n"),
                (theme.forced.ascii, "--ascii overrides the characters."),
            ];
            let note = forced.into_iter().filter_map(|(is_forced, note)| is_forced.then_some(note)).collect();
            ("Settings".to_owned(), note, showpiece(Mode::Dragon))
        }
        MenuKind::Unwinnable(solved) => {
            (solved.level.title(), solved.level.explain_no_win(&solved.verdict), Some(&solved.level))
        }
    };

    let whole = centred(
        area,
        (area.width * 3 / 4).clamp(LEAST_SIZE.width, 120),
        (area.height * 3 / 4).clamp(LEAST_SIZE.height, 36),
    );
    let (top, detail) = split_foot(painter.footer(whole), 1);
    painter.caption(detail, &entries[cursor].detail, painter.theme.ink);
    let (left, right) = split_left(painter.frame(top, &heading).inner(Margin::new(1, 1)), LIST_WIDTH);
    let note =
        if note.is_empty() { Vec::new() } else { wrap(&format!("{note}\n"), LIST_WIDTH - 4, theme.ink) };
    let (note_area, list_area) =
        split_head(centred(left, LIST_WIDTH, (note.len() + entries.len()) as u16), note.len() as u16);
    painter.lines(note_area.inner(Margin::new(2, 0)), &note);
    list(painter, list_area, &entries, cursor);
    if let Some(level) = picture {
        super::preview::draw(painter, right.inner(Margin::new(1, 0)), &level.puzzle);
    } else if matches!(menu.kind, MenuKind::Daily) {
        calendar::draw(painter, right);
    }
}

pub(super) fn list(painter: &mut Painter<'_>, area: Rect, entries: &[Entry], cursor: usize) {
    let theme = painter.theme;
    painter.list(area, entries.len(), cursor, |index| {
        let Entry { key, label, value, .. } = &entries[index];
        let label = column(label, area.width - 6 - value.len() as u16, theme.ink);
        Line::from(vec![
            Span::styled(format!("{key}  "), theme.accent),
            label,
            Span::styled(value.clone(), theme.dim),
        ])
    });
}
