//! The editor: the draft, its brushes and its verdict.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::board_layout::{BoardLayout, message_line};
use crate::app::screens::editor::{Appraiser, Editor, HarderMenu};
use crate::game::Tally;
use crate::modes::english::capitalised;
use crate::modes::{AnyPlaythrough, Appraisal, IdlePiece, Measure};
use crate::session::{Message, Tone};
use crate::ui::board::BoardView;
use crate::ui::list::{Scroll, list};
use crate::ui::modes::{brush_looks, view_of_game};
use crate::ui::painter::{Painter, padded};
use crate::ui::panel::{self, Panel};
use crate::ui::text::{column, fit};
use crate::ui::theme::{Theme, bold};

pub fn draw(painter: &mut Painter<'_>, area: Rect, editor: &Editor) {
    let theme = painter.theme;
    let draft = editor.draft();
    let unplayed = editor.appraiser.puzzle.start();
    let mut view = view_of_draft(&unplayed);
    view.scene.cursors = vec![draft.size().cell(editor.cursor.row, editor.cursor.col)];
    let plan = editor.appraiser.appraisal.as_ref().and_then(|appraisal| appraisal.verdict.plan());
    if let Some(plan) = plan.filter(|_| editor.shows_route) {
        view.scene = view.scene.with_route(&unplayed.continued(0, &plan.moves));
    }
    let mut layout = BoardLayout::new(area, &view, theme);
    layout.make_room_for_message(painter, 1);
    layout.draw_board(painter, &heading(editor), &view, false);
    let place = format!(" {}: {} ", editor.cursor, draft.describe(editor.cursor));
    layout.label_board(painter, &place);

    let brushes = draft.brushes();
    let [palette, rest] = layout.side.layout(&Layout::vertical([Length(brushes.len() as u16 + 2), Fill(1)]));
    draw_palette(painter, palette, editor);
    panel::stack(painter, rest, vec![verdict_panel(&editor.appraiser, theme)]);
    let foot = padded(layout.draw_panels_and_keys(painter, Vec::new()));
    let message = foot_message(painter, editor);
    painter.lines(foot, message_line(&message, foot.width, theme));
}

fn view_of_draft(unplayed: &AnyPlaythrough) -> BoardView<'_> {
    let mut view = view_of_game(unplayed, 0);
    view.scene.is_a_draft = true;
    view.scene.has_rulers = true;
    view
}

/// Such as "Editor · The Keep · 9 x 13 · unsaved".
fn heading(editor: &Editor) -> String {
    let draft = editor.draft();
    let file_name = editor.file().and_then(|file| file.path.file_name()).map(|name| name.to_string_lossy());
    let title = draft.name.as_deref().or(file_name.as_deref()).unwrap_or(draft.mode().title());
    let state = if editor.is_saved() { "" } else { " · unsaved" };
    format!("Editor · {} · {}{state}", fit(title, 18), draft.size())
}

fn draw_palette(painter: &mut Painter<'_>, area: Rect, editor: &Editor) {
    let theme = painter.theme;
    let brushes = editor.draft().brushes();
    let inside = painter.frame(area, "Brush");
    let [names, looks] = inside.layout(&Layout::horizontal([Fill(1), Length(5)]));
    list(painter, names, Scroll { len: brushes.len(), cursor: editor.brush }, |index| {
        Line::from(vec![
            Span::styled(format!("{}  ", (index + 1) % 10), theme.accent),
            Span::raw(brushes[index].name),
        ])
    });
    // They stand beside the list, whose cursor would change their colours.
    painter.lines(padded(looks), brush_looks(editor.draft().mode(), theme));
}

fn foot_message(painter: &Painter<'_>, editor: &Editor) -> Message {
    let keymap = painter.app.plain_keymap();
    match (painter.app.prompt(), &editor.message) {
        (Some(prompt), _) => Message::new(Tone::Advice, prompt),
        (None, Some(message)) => message.clone(),
        _ if editor.is_pen_down => {
            Message::new(Tone::Advice, keymap.fill_in("The brush now paints as you move. {paint} stops."))
        }
        _ => Message::new(Tone::Plain, keymap.fill_in(editor.brush_label().guidance)),
    }
}

/// The offers, with the one at the cursor on the board.
pub fn draw_harder(painter: &mut Painter<'_>, area: Rect, menu: &HarderMenu) {
    let theme = painter.theme;
    let offer = &menu.offers[menu.cursor];
    let unplayed = offer.draft.puzzle().start();
    let mut view = view_of_draft(&unplayed);
    view.scene.cursors = offer.cells.clone();
    let layout = BoardLayout::new(area, &view, theme);
    layout.draw_board(painter, "Editor · Make it harder", &view, false);

    let [offers, rest] =
        layout.side.layout(&Layout::vertical([Length(menu.offers.len() as u16 + 2), Fill(1)]));
    let inside = painter.frame(offers, "Changes, by depth");
    list(painter, inside, Scroll { len: menu.offers.len(), cursor: menu.cursor }, |index| {
        let offer = &menu.offers[index];
        Line::from(vec![
            column(&offer.change, inside.width - 5, theme.ink),
            Span::styled(format!("{:>2}", offer.depth), bold(theme.good)),
        ])
    });
    let mut panel = Panel::new("With this one", theme);
    panel.fact("Depth", offer.depth, theme.good);
    panel.fact("Par", offer.par, theme.good);
    if let Some(limit) = offer.draft.limit {
        panel.fact("Time limit", limit, theme.ink);
    }
    panel::stack(painter, rest, vec![panel]);
    let foot = layout.draw_panels_and_keys(painter, Vec::new());
    painter.caption(
        foot,
        "Every single change was tried, and these add the most. Undo takes one back.",
        theme.ink,
    );
}

fn verdict_panel<'a>(appraiser: &Appraiser, theme: &'a Theme) -> Panel<'a> {
    let mut panel = Panel::new("Verdict", theme);
    match (&appraiser.missing, &appraiser.appraisal) {
        (Some(missing), _) => panel.text(missing, theme.gold),
        (None, None) => panel.text("Solving…", theme.dim),
        (None, Some(appraisal)) => match appraisal.verdict.best() {
            Some(best) => add_win(&mut panel, appraisal, best, theme),
            None => {
                let puzzle = &appraiser.puzzle;
                panel.text(&puzzle.mode().words().no_win(&appraisal.verdict, puzzle.limit()), theme.bad);
            }
        },
    }
    add_idle_pieces(&mut panel, &appraiser.idle_pieces, theme);
    panel
}

fn add_win(panel: &mut Panel<'_>, appraisal: &Appraisal, best: Tally, theme: &Theme) {
    panel.text("It can be won.", bold(theme.good));
    let is_proven = appraisal.verdict.is_proven();
    if best.score > 0 {
        panel.fact(appraisal.verdict.best_label(), best.score, theme.ink);
    }
    panel.fact(if is_proven { "Par" } else { "Best found in" }, best.moves, theme.ink);
    if let Some(rung) = appraisal.rung {
        panel.fact("Rung", rung, theme.ink);
    }
    let (label, measure) = match appraisal.measure {
        Some(Measure::Paths(paths)) => ("Best paths", paths),
        Some(Measure::Greedy(haul)) => ("Greedy walker", haul),
        Some(Measure::Depth(depth)) => ("Depth", depth),
        None => return,
    };
    panel.fact(label, measure.map_or("unknown".to_owned(), |measure| measure.to_string()), theme.ink);
}

fn add_idle_pieces(panel: &mut Panel<'_>, pieces: &[IdlePiece], theme: &Theme) {
    let mut lines = vec![Line::styled("Makes no difference:", theme.gold)];
    for piece in pieces {
        lines.push(Line::from(format!("{} at {}", capitalised(piece.name), piece.spot)));
        panel.optional_lines(std::mem::take(&mut lines));
    }
}
