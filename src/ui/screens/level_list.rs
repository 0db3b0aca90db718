//! A list of levels with their stars, beside a preview.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::preview::{self, draw_note};
use crate::app::screens::level_list::{LevelList, Row};
use crate::app::{LevelGroup, ListPurpose};
use crate::modes::Level;
use crate::modes::english::capitalised;
use crate::store::{LevelFile, LevelSource, ListedLevel, Records, folder_title};
use crate::ui::list::{Scroll, list, tabs};
use crate::ui::painter::{Painter, centred};
use crate::ui::text::{column, fit};
use crate::ui::theme::{Theme, bold};

const LIST_WIDTH: u16 = 32;
/// What is left of a row beside the frame and the cursor.
const ROW_WIDTH: u16 = LIST_WIDTH - 5;
const LONGEST_PATH: u16 = 300;

pub fn draw(painter: &mut Painter<'_>, area: Rect, levels: &LevelList) {
    let theme = painter.theme;
    let above_keys = painter.footer(centred(area, 120, 36));
    let [top, foot] = above_keys.layout(&Layout::vertical([Fill(1), Length(1)]));
    let [left, right] = top.layout(&Layout::horizontal([Length(LIST_WIDTH), Fill(1)]));
    draw_list(painter, left, levels);
    let maps = fit(&painter.app.profile().folders.maps().to_string_lossy(), LONGEST_PATH);
    match levels.rows.get(levels.cursor) {
        Some(Row::Level(_, ListedLevel { source: LevelSource::BuiltIn(level), .. })) => {
            preview::draw_framed_level(painter, right, level);
            draw_tip(painter, foot, level);
        }
        Some(Row::Level(_, ListedLevel { source: LevelSource::File(file), .. }) | Row::NotALevel(file)) => {
            draw_file(painter, right, foot, levels, file);
        }
        Some(Row::Chapter(chapter)) => {
            let summary = preview::stars_in_words(chapter, &painter.app.profile().records);
            draw_note(painter, right, &chapter.title, &summary, theme.ink);
        }
        Some(Row::Folder(path) | Row::PackFile(path)) => {
            draw_note(painter, right, &folder_title(path), "A pack. Enter opens it.", theme.ink)
        }
        Some(Row::TypeAPath) => {
            let help = format!(
                "Press Enter and type the path of a map file or a folder, or a level ID such as dragon-hard-7.\n\n\
                 Maps in these folders are listed here:\n\n./maps\n{maps}"
            );
            draw_note(painter, right, "Your own mazes", &help, theme.ink);
        }
        None if levels.is_reading() => draw_note(painter, right, "", "Reading…", theme.dim),
        None => {
            let help = format!(
                "Paste a pack that a friend has sent, or put your own together under Make a level.\n\n\
                 A pack is a folder of level files, or one file of level codes. Those in these folders are listed under \
                 Packs:\n\n./maps\n{maps}"
            );
            draw_note(painter, right, "Nothing here yet", &help, theme.ink);
        }
    }
}

fn draw_list(painter: &mut Painter<'_>, area: Rect, levels: &LevelList) {
    let theme = painter.theme;
    let records = &painter.app.profile().records;
    let title = match (levels.purpose, &levels.group) {
        (_, LevelGroup::Pack(path)) => folder_title(path),
        (_, LevelGroup::Packs) => "Packs".to_owned(),
        (ListPurpose::Play, LevelGroup::Game(mode)) => format!("{} · Campaign", mode.title()),
        (ListPurpose::Load, LevelGroup::Game(mode)) => format!("{} · Load", mode.title()),
        (ListPurpose::Watch, _) => "Watch solvers".to_owned(),
    };
    let games = levels.tabs();
    let tab_rows = if games.is_empty() { 0 } else { 2 };
    let height = (levels.rows.len() + usize::from(tab_rows) + 2).min(area.height.into()) as u16;
    let inside = painter.frame(Rect { height, ..area }, &title);
    let [head, body] = inside.layout(&Layout::vertical([Length(tab_rows), Fill(1)]));
    if let Some(chosen) = games.iter().position(|&mode| levels.group == LevelGroup::Game(mode)) {
        tabs(painter, head, &Vec::from_iter(games.iter().map(|mode| capitalised(mode.name()))), chosen);
    }
    let scroll = Scroll { len: levels.rows.len(), cursor: levels.cursor };
    list(painter, body, scroll, |index| row_line(&levels.rows[index], records, theme));
}

fn draw_file(painter: &mut Painter<'_>, area: Rect, foot: Rect, levels: &LevelList, file: &LevelFile) {
    let opened = levels.preview_of(file);
    preview::draw_file(painter, area, opened);
    if let Some(Ok(level)) = opened {
        draw_tip(painter, foot, level);
    }
}

fn draw_tip(painter: &mut Painter<'_>, foot: Rect, level: &Level) {
    painter.caption(foot, level.tip.as_deref().unwrap_or(level.puzzle.kind().title()), painter.theme.ink);
}

fn row_line(row: &Row, records: &Records, theme: &Theme) -> Line<'static> {
    let with_note = |name: &str, colour, note: String| {
        Line::from(vec![
            column(name, ROW_WIDTH - note.chars().count() as u16, colour),
            Span::styled(note, theme.dim),
        ])
    };
    match row {
        Row::TypeAPath => Line::styled("Type a path…", theme.ink),
        Row::Chapter(chapter) => {
            with_note(&chapter.title, theme.accent, preview::star_count(chapter, records))
                .style(bold(theme.accent))
        }
        Row::Level(number, level) => preview::level_line(*number, level, ROW_WIDTH, records, theme),
        Row::Folder(folder) => {
            with_note(&format!("{}/", folder_title(folder)), theme.accent, "pack".to_owned())
        }
        Row::PackFile(path) => with_note(&folder_title(path), theme.accent, "pack".to_owned()),
        Row::NotALevel(file) => with_note(&file.title(), theme.dim, "not a level".to_owned()),
    }
}
