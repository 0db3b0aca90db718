//! A list of levels with their stars, beside a preview.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::preview;
use crate::app::ListPurpose;
use crate::app::level_list::{LevelList, Row};
use crate::modes::english::capitalised;
use crate::modes::{Level, Mode};
use crate::store::{LevelRecord, Records};
use crate::ui::list::{Scroll, list, tabs};
use crate::ui::painter::{Painter, centred, padded};
use crate::ui::text::{column, fit, stars, wrap};
use crate::ui::theme::Theme;

const LIST_WIDTH: u16 = 30;
const LONGEST_PATH: u16 = 300;

pub fn draw(painter: &mut Painter<'_>, area: Rect, levels: &LevelList) {
    let theme = painter.theme;
    let rows = levels.rows();
    let above_keys = painter.footer(centred(area, 120, 36));
    let [top, foot] = above_keys.layout(&Layout::vertical([Fill(1), Length(1)]));
    let [left, right] = top.layout(&Layout::horizontal([Length(LIST_WIDTH), Fill(1)]));
    draw_list(painter, left, levels, &rows);
    match rows.get(levels.cursor) {
        Some(Row::Stage(_, stage)) => draw_level(painter, right, foot, &stage.level),
        Some(Row::File(path)) => match levels.preview_of(path) {
            Some(Ok(level)) => draw_level(painter, right, foot, level),
            Some(Err(error)) => {
                draw_note(painter, right, "This will not open", &error.to_string(), theme.bad)
            }
            None => draw_note(painter, right, "", "Reading…", theme.dim),
        },
        Some(Row::TypeAPath) | None => {
            let folder = fit(&painter.app.profile().folders.maps().to_string_lossy(), LONGEST_PATH);
            let help = format!(
                "Press Enter and type the path of a map file, or a level ID such as {}-hard-7.\n\n\
                 Maps in these folders are listed here:\n\n./maps\n{folder}",
                levels.mode.name()
            );
            draw_note(painter, right, "Your own mazes", &help, theme.ink);
        }
    }
}

fn draw_list(painter: &mut Painter<'_>, area: Rect, levels: &LevelList, rows: &[Row<'_>]) {
    let theme = painter.theme;
    let records = &painter.app.profile().records;
    let title = match levels.purpose {
        ListPurpose::Campaign => "Campaign".to_owned(),
        ListPurpose::Load => format!("{} · Load", levels.mode.title()),
        ListPurpose::Watch => "Watch solvers".to_owned(),
    };
    let height = (rows.len() + 4).min(area.height.into()) as u16;
    let mut inside = painter.frame(Rect { height, ..area }, &title);
    if levels.purpose != ListPurpose::Load {
        let [head, rest] = inside.layout(&Layout::vertical([Length(2), Fill(1)]));
        let names = Mode::ALL.map(|mode| capitalised(mode.name()));
        tabs(painter, head, &names, levels.mode as usize);
        inside = rest;
    }
    let scroll = Scroll { len: rows.len(), cursor: levels.cursor };
    list(painter, inside, scroll, |index| row_line(&rows[index], records, theme));
}

fn draw_level(painter: &mut Painter<'_>, area: Rect, foot: Rect, level: &Level) {
    let inside = painter.frame(area, &format!("{} · {}", level.title(), level.puzzle.course().grid()));
    preview::draw(painter, inside, &level.puzzle);
    painter.caption(foot, level.tip.as_deref().unwrap_or(level.mode().title()), painter.theme.ink);
}

fn draw_note(painter: &mut Painter<'_>, area: Rect, title: &str, text: &str, colour: Color) {
    let lines = wrap(text, area.width - 4, colour);
    let height = (lines.len() + 2).min(area.height.into()) as u16;
    let inside = padded(painter.frame(Rect { height, ..area }, title));
    painter.lines(inside, lines);
}

fn row_line(row: &Row<'_>, records: &Records, theme: &Theme) -> Line<'static> {
    match row {
        Row::TypeAPath => Line::styled("Type a path…", theme.ink),
        Row::File(path) => {
            column(&path.file_name().unwrap_or_default().to_string_lossy(), LIST_WIDTH - 4, theme.ink).into()
        }
        Row::Stage(number, stage) => Line::from(vec![
            Span::styled(format!("{number:>2} "), theme.accent),
            column(&stage.level.title(), LIST_WIDTH - 11, theme.ink),
            earned(records.level(&stage.fingerprint), theme),
        ]),
    }
}

fn earned(played: Option<&LevelRecord>, theme: &Theme) -> Span<'static> {
    match played {
        Some(LevelRecord { record: Some(record), .. }) => stars(record.stars, theme),
        Some(LevelRecord { won: true, .. }) => Span::styled("won", theme.ghost),
        _ => stars(0, theme),
    }
}
