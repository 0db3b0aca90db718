//! The editor: the draft, its brushes and its verdict.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::board_layout::{BoardLayout, message_line};
use crate::app::keys::Action;
use crate::app::screens::editor::{Appraiser, Editor, Sweep};
use crate::game::{Rung, Tally};
use crate::modes::english::count;
use crate::modes::{AnyPlaythrough, Appraisal, Measure};
use crate::session::{Message, Tone};
use crate::ui::board::BoardView;
use crate::ui::list::{Scroll, list};
use crate::ui::modes::{brush_looks, view_of_game};
use crate::ui::painter::{Painter, padded};
use crate::ui::panel::{self, Panel, labelled};
use crate::ui::text::fit;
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
    let layout = BoardLayout::new(area, &view);

    let brushes = draft.brushes();
    let [palette, rest] = layout.side.layout(&Layout::vertical([Length(brushes.len() as u16 + 2), Fill(1)]));
    draw_palette(painter, palette, editor);
    panel::stack(painter, rest, vec![verdict_panel(painter, &editor.appraiser)]);

    // After the list of brushes, so that the terminal's cursor is left on the board.
    layout.draw_board(painter, &heading(editor), &view, false);
    let place = format!(" {}: {} ", editor.cursor, draft.describe(editor.cursor));
    layout.label_board(painter, &place);
    let foot = padded(layout.draw_panels_and_keys(painter, Vec::new()));
    let message = foot_message(painter, editor);
    painter.lines(foot, message_line(&message, foot.width, theme));
}

pub(super) fn view_of_draft(unplayed: &AnyPlaythrough) -> BoardView<'_> {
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
        _ if editor.sweep == Some(Sweep::Shifting) => Message::new(
            Tone::Advice,
            keymap.fill_in("The whole level now shifts as you move. {paint} stops."),
        ),
        _ if editor.sweep == Some(Sweep::Painting) => {
            Message::new(Tone::Advice, keymap.fill_in("The brush now paints as you move. {paint} stops."))
        }
        _ => Message::new(Tone::Plain, keymap.fill_in(editor.brush_label().guidance)),
    }
}

fn verdict_panel<'a>(painter: &Painter<'a>, appraiser: &Appraiser) -> Panel<'a> {
    let theme = painter.theme;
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
    let key = painter.app.plain_keymap().label(Action::Remarks);
    add_remarks(&mut panel, appraiser.remarks.as_deref().unwrap_or_default(), &key, theme);
    panel
}

fn add_win(panel: &mut Panel<'_>, appraisal: &Appraisal, best: Tally, theme: &Theme) {
    panel.text("It can be won.", bold(theme.good));
    let fact = |label, value: u32| labelled(label, value, theme.ink, theme);
    let par = fact(if appraisal.verdict.is_proven() { "Par" } else { "Best found in" }, best.moves);
    let rung = appraisal.effort.map(|effort| fact("Rung", Rung::of_effort(effort).number()));
    panel.spread(par, rung.unwrap_or_default());
    if best.score > 0 {
        panel.fact(appraisal.verdict.best_label(), best.score, theme.ink);
    }
    let (label, measure) = match appraisal.measure {
        Some(Measure::Paths(paths)) => ("Best paths", paths),
        Some(Measure::Greedy(haul)) => ("Greedy walker", haul),
        Some(Measure::Depth(depth)) => ("Depth", depth),
        None => return,
    };
    panel.fact(label, measure.map_or("unknown".to_owned(), |measure| measure.to_string()), theme.ink);
}

/// `key` lists them all, since a short screen has room for only the first.
fn add_remarks(panel: &mut Panel<'_>, remarks: &[String], key: &str, theme: &Theme) {
    if remarks.len() > 1 {
        panel.text(&format!("{}: press {key}.", count(remarks.len(), "remark")), theme.dim);
    }
    for remark in remarks {
        panel.optionally(|panel| panel.text(remark, theme.gold));
    }
}
