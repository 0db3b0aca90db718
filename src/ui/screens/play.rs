//! A game being played.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board_layout::{BoardLayout, game_heading};
use super::message::message_line;
use super::result;
use crate::app::Pointee;
use crate::app::play::PlayScreen;
use crate::session::{Game, Message, Tone};
use crate::store::Records;
use crate::ui::modes::view_of_game;
use crate::ui::painter::{Painter, padded};
use crate::ui::panel::Panel;
use crate::ui::text::{fit, stars};
use crate::ui::theme::{Theme, bold};

pub fn draw(painter: &mut Painter<'_>, area: Rect, play: &PlayScreen) {
    let theme = painter.theme;
    let profile = painter.app.profile();
    let game = &play.game;
    let playthrough = game.history().playthrough();
    let turn = game.history().turn();

    let mut view = view_of_game(playthrough, turn);
    view.scene = view.scene.with_hint(play.hint).with_old_path(&game.old_path());
    view.scene.is_in_play = !game.standing().is_over();
    view.scene.idea = game.idea().map(|idea| idea.cell);
    if let Pointee::Cell(cell) = painter.app.hovered() {
        view.scene.hovered = game.move_onto(cell);
    }
    if theme.marks_danger {
        view.scene = view.scene.with_dangers(playthrough, turn);
    }
    view.scene.animation =
        play.animation.and_then(|shown| shown.progress(profile.settings, painter.app.clock()));
    let mut layout = BoardLayout::new(area, &view, theme);
    let foot_lines = foot_lines(play, painter.app.prompt(), layout.message_width(), theme);
    layout.make_room_for_message(painter, foot_lines.len() as u16);
    let heading = if play.is_a_test() {
        format!("Test · {}", game.solved().level.title())
    } else {
        game_heading(game.solved())
    };
    layout.draw_board(painter, &heading, &view, play.shows_overview);
    if let Some(author) = &game.solved().level.author {
        layout.label_board(painter, &format!(" by {author} "));
    }

    let mut panels = view.board.panels(game.solved(), theme);
    if let Some(outcome) = game.standing().outcome {
        panels[0] = result::panel(play, outcome, painter.app.plain_keymap(), theme);
    } else {
        add_record(&mut panels[0], game, &profile.records, theme);
        panels.push(view.legend(layout.room(), play.shows_overview, theme));
    }
    let foot = padded(layout.draw_panels_and_keys(painter, panels));
    painter.lines(foot, foot_lines);
}

/// What the last key did, or else the result or the tip. Below a result is its share code.
fn foot_lines(play: &PlayScreen, prompt: Option<&str>, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let game = &play.game;
    let prompt = prompt.map(|prompt| Message::new(Tone::Advice, prompt));
    let mut lines = vec![match (prompt.as_ref().or(play.message.as_ref()), game.standing().outcome) {
        (Some(message), _) => message_line(message, width, theme),
        (None, Some(outcome)) => result::summary(game, outcome, theme),
        (None, None) => Line::styled(fit(&game.solved().tip(), width), theme.ink),
    }];
    if let Some(code) = &play.share_code {
        lines.extend(result::code_lines(code, width, theme));
    }
    lines
}

/// The record to beat, or why this run cannot.
fn add_record(panel: &mut Panel<'_>, game: &Game, records: &Records, theme: &Theme) {
    let solved = game.solved();
    if game.is_assisted() {
        panel.fact("Assisted", "no record", theme.ghost);
    } else if let Some(record) = records.level(&solved.fingerprint).and_then(|level| level.record) {
        let is_scored = solved.best().is_some_and(|best| best.score > 0);
        let value = if is_scored { record.score } else { record.steps };
        // The stars are counted again, since a better route may have been found since.
        let earned = solved.stars_for_win(record.tally());
        let shown = vec![stars(earned, theme), Span::styled(format!(" {value:>4}"), bold(theme.ink))];
        panel.spread(vec![Span::styled("Record", theme.dim)], shown);
    }
}
