//! Make a level: the list of the author's drawings, levels and packs, beside a preview.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::preview;
use crate::app::screens::shelf::{Row, ShelfScreen, Subject};
use crate::session::Tone;
use crate::ui::list::{Scroll, list};
use crate::ui::painter::{Painter, centred};
use crate::ui::text::column;
use crate::ui::theme::{Theme, bold};

const LIST_WIDTH: u16 = 38;
/// What is left of a row beside the frame, the cursor and the digit.
const ROW_WIDTH: u16 = LIST_WIDTH - 8;

const NEW_LEVEL_NOTE: &str = "Draw a level, and it is solved as you go. Once you have saved it, it is listed \
    here.\n\nTo start from any other level, press {edit} on it.";
const NEW_PACK_NOTE: &str = "A pack is some levels that are played in order.\n\nMake one, and move your levels \
    into it. You can then send it to a friend as one text.";
const FOLDER_NOTE: &str = "{choose} plays this pack, and {copy} shares it as one text.\n\nTo add a level, go to \
    the level and press {move_to_pack}. {move_up} and {move_down} move it up and down in the pack.";
const PACK_FILE_NOTE: &str = "A pack in one file. {choose} plays it, and {copy} shares it.\n\nTo change one of \
    its levels, open the pack and press {edit} for a copy.";

pub fn draw(painter: &mut Painter<'_>, area: Rect, shelf: &ShelfScreen) {
    let theme = painter.theme;
    let above_keys = painter.footer(centred(area, 120, 36));
    let [top, foot] = above_keys.layout(&Layout::vertical([Fill(1), Length(1)]));
    let [left, right] = top.layout(&Layout::horizontal([Length(LIST_WIDTH), Fill(1)]));
    let inside = painter.frame(left, "Make a level");
    let scroll = Scroll { len: shelf.rows.len(), cursor: shelf.cursor };
    list(painter, inside, scroll, |index| row_line(&shelf.rows[index], theme));
    draw_preview(painter, right, shelf);
    match &shelf.message {
        Some(message) => {
            let colour = if message.tone == Tone::Bad { theme.bad } else { theme.good };
            painter.caption(foot, &message.text, bold(colour));
        }
        None => painter.caption(foot, &detail(shelf.row()), theme.ink),
    }
}

fn draw_preview(painter: &mut Painter<'_>, area: Rect, shelf: &ShelfScreen) {
    let row = shelf.row();
    let note = match &row.subject {
        Subject::Level(file, _) | Subject::NotALevel(file) => {
            return preview::draw_file(painter, area, shelf.preview_of(file));
        }
        Subject::Drawing(drawing) => match drawing.draft.level() {
            Ok(level) => return preview::draw_framed_level(painter, area, &level),
            Err(_) => "This drawing is not a whole level yet.",
        },
        Subject::NewLevel(_) => NEW_LEVEL_NOTE,
        Subject::NewPack => NEW_PACK_NOTE,
        Subject::Folder(_) => FOLDER_NOTE,
        Subject::PackFile(_) => PACK_FILE_NOTE,
    };
    let note = painter.app.plain_keymap().fill_in(note);
    preview::draw_note(painter, area, &row.label, &note, painter.theme.ink);
}

fn detail(row: &Row) -> String {
    match &row.subject {
        Subject::NewLevel(mode) => format!("Open the editor on a blank {}.", mode.title().to_lowercase()),
        Subject::Drawing(drawing) => {
            format!("Go on with what you drew on {} UTC.", drawing.changed.strftime("%Y-%m-%d at %H:%M:%S"))
        }
        Subject::Level(file, mode) => format!("{}, in the file {}", mode.title(), file.title()),
        _ => String::new(),
    }
}

fn row_line(row: &Row, theme: &Theme) -> Line<'static> {
    let colour = match row.subject {
        Subject::Folder(_) | Subject::PackFile(_) => theme.accent,
        Subject::NotALevel(_) => theme.dim,
        _ => theme.ink,
    };
    let label = format!("{}{}", "  ".repeat(row.depth), row.label);
    Line::from(vec![
        Span::styled(format!("{}  ", row.digit.unwrap_or(' ')), theme.accent),
        column(&label, ROW_WIDTH.saturating_sub(row.value.len() as u16), colour),
        Span::styled(row.value.clone(), theme.dim),
    ])
}
