//! What lists and menus show of levels: one before it is played, and the stars of a pack.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use crate::modes::{Level, Puzzle};
use crate::store::{LevelRecord, ListedLevel, OpenError, Pack, Records};
use crate::ui::modes::view_of_game;
use crate::ui::painter::{Painter, padded};
use crate::ui::text::{column, stars, wrap};
use crate::ui::theme::Theme;

/// The whole of it, close up if there is room.
pub(super) fn draw_level(painter: &mut Painter<'_>, area: Rect, puzzle: &Puzzle) {
    let unplayed = puzzle.start();
    let view = view_of_game(&unplayed, 0);
    view.draw(painter, area, !view.fits(area.as_size()));
}

pub(super) fn draw_framed_level(painter: &mut Painter<'_>, area: Rect, level: &Level) {
    let author = level.author.as_ref().map(|author| format!(" · by {author}")).unwrap_or_default();
    let inside =
        painter.frame(area, &format!("{} · {}{author}", level.title(), level.puzzle.course().grid()));
    draw_level(painter, inside, &level.puzzle);
}

/// `opened` is `None` until the file has been read.
pub(super) fn draw_file(painter: &mut Painter<'_>, area: Rect, opened: Option<&Result<Level, OpenError>>) {
    match opened {
        Some(Ok(level)) => draw_framed_level(painter, area, level),
        Some(Err(error)) => {
            draw_note(painter, area, "This will not open", &error.to_string(), painter.theme.bad)
        }
        None => draw_note(painter, area, "", "Reading…", painter.theme.dim),
    }
}

/// Words in place of a level.
pub(super) fn draw_note(painter: &mut Painter<'_>, area: Rect, title: &str, text: &str, colour: Color) {
    let lines = wrap(text, area.width - 4, colour);
    let height = (lines.len() + 2).min(area.height.into()) as u16;
    let inside = padded(painter.frame(Rect { height, ..area }, title));
    painter.lines(inside, lines);
}

fn earned(pack: &Pack, records: &Records) -> u32 {
    pack.levels().map(|level| u32::from(records.stars(&level.fingerprint))).sum()
}

/// Such as "30/36★".
pub(super) fn star_count(pack: &Pack, records: &Records) -> String {
    format!("{}/{}★", earned(pack, records), 3 * pack.levels().count())
}

pub(super) fn stars_in_words(pack: &Pack, records: &Records) -> String {
    let levels = pack.levels().count();
    let won = pack.levels().filter(|level| records.has_won(&level.fingerprint)).count();
    format!("Levels won: {won} of {levels}.\nStars: {} of {}.", earned(pack, records), 3 * levels)
}

pub(super) fn level_line(
    number: Option<usize>,
    level: &ListedLevel,
    width: u16,
    records: &Records,
    theme: &Theme,
) -> Line<'static> {
    let number = number.map(|number| format!("{number:>2} ")).unwrap_or_default();
    let grade = match records.level(&level.fingerprint) {
        Some(LevelRecord { record: None, won: true, .. }) => Span::styled("won", theme.ghost),
        _ => stars(records.stars(&level.fingerprint), theme),
    };
    let title = column(&level.title, width.saturating_sub(number.len() as u16 + 3), theme.ink);
    Line::from(vec![Span::styled(number, theme.accent), title, grade])
}
