//! A game being played, and how it ended.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board_layout::{BoardLayout, game_heading, message_line};
use crate::app::MouseTarget;
use crate::app::keys::Keymap;
use crate::app::screens::play::PlayScreen;
use crate::formats::{REPLAY_LABEL, SHARE_LABEL, is_code_shaped};
use crate::game::Aim;
use crate::modes::Outcome;
use crate::session::ladder::LadderResult;
use crate::session::{Game, Message, SolvedLevel, Tone};
use crate::store::Records;
use crate::ui::modes::view_of_game;
use crate::ui::painter::{Painter, padded};
use crate::ui::panel::{Panel, TEXT_WIDTH};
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
    view.scene.idea = game.marked_cell();
    if let MouseTarget::Cell(cell) = painter.app.hovered() {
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
        panels[0] = result_panel(play, outcome, painter.app.plain_keymap(), theme);
        if let Some(result) = play.recorder.ladder_result(game, &profile.records) {
            panels.insert(1, ladder_panel(&result, theme));
        }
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
        (None, Some(outcome)) => result_line(game, outcome, theme),
        (None, None) => match play.introduction {
            Some(line) => message_line(&Message::new(Tone::Advice, line), width, theme),
            None => Line::styled(fit(&game.solved().tip(), width), theme.ink),
        },
    }];
    if let Some(code) = &play.share_code {
        lines.extend(code_lines(code, width, theme));
    }
    lines
}

/// The record to beat, or why this run cannot.
fn add_record(panel: &mut Panel<'_>, game: &Game, records: &Records, theme: &Theme) {
    let solved = game.solved();
    if game.is_assisted() {
        panel.fact("Assisted", "no record", theme.ghost);
    } else if let Some(record) = records.level(&solved.fingerprint).and_then(|level| level.record) {
        let has_a_par = solved.level.puzzle.aim() != Aim::Richest;
        let is_scored = !has_a_par || solved.best().is_some_and(|best| best.score > 0);
        let value = if is_scored { record.score } else { record.steps };
        // The stars are counted again, since a better route may have been found since.
        let earned = solved.stars_for_win(record.tally());
        let shown = vec![stars(earned, theme), Span::styled(format!(" {value:>4}"), bold(theme.ink))];
        panel.spread(vec![Span::styled("Record", theme.dim)], shown);
    }
}

const MOST_CODE_ROWS: u16 = 2;
const CUT_NOTE: &str = " (copy takes it whole)";

fn result_panel<'a>(play: &PlayScreen, outcome: Outcome, keymap: &Keymap, theme: &'a Theme) -> Panel<'a> {
    let solved = play.game.solved();
    let standing = play.game.standing();
    let words = play.game.mode().words();
    let earned = solved.stars(standing);

    let mut panel = Panel::new("Result", theme);
    let banner = format!("{:^1$}", words.outcome(outcome), usize::from(TEXT_WIDTH));
    panel.line(Span::styled(banner, theme.chip(if standing.is_won() { theme.good } else { theme.bad })));
    panel.line(spaced_stars(earned, theme));
    panel.fact("You", words.short_result(standing.tally()), theme.player);
    if let Some(robot) = solved.rival().and_then(|total| words.score(total)) {
        panel.fact("Robot", robot, theme.ghost);
    }
    if let Some(best) = solved.best() {
        panel.fact(solved.verdict.best_label(), words.short_result(best), theme.good);
    }
    panel.line("");
    panel.text(&keymap.fill_in(comment(solved, earned)), theme.ink);
    if play.is_a_test() {
        panel.text("A test sets no record.", theme.dim);
    } else if play.game.is_assisted() {
        panel.text("Assisted: no record.", theme.ghost);
    } else if play.recorder.is_at_a_new_record(&play.game) {
        panel.text("A new record!", bold(theme.gold));
    }
    panel
}

fn ladder_panel<'a>(result: &LadderResult, theme: &'a Theme) -> Panel<'a> {
    let mut panel = Panel::new("Ladder", theme);
    panel.text(
        &result.in_words().replace(": ", ":\n"),
        if result.is_a_climb() { bold(theme.good) } else { theme.ink.into() },
    );
    panel
}

fn spaced_stars(earned: u8, theme: &Theme) -> Line<'static> {
    let stars = stars(earned, theme);
    let each: Vec<String> = stars.content.chars().map(String::from).collect();
    Line::styled(each.join("  "), stars.style.bold()).centered()
}

/// With the names of actions in braces.
fn comment(solved: &SolvedLevel, stars: u8) -> &'static str {
    let is_proven = solved.verdict.is_proven();
    match stars {
        0 if solved.best().is_none() => "{restart} starts again.",
        0 => "{choose} rewinds to your last chance to win.",
        3 if is_proven => "Perfect play!",
        3 => "No better is known!",
        _ if is_proven => "{review} shows where you could do better.",
        _ => "{solution} shows the best found.",
    }
}

/// The line above the share code, when the last key has left no message.
fn result_line(game: &Game, outcome: Outcome, theme: &Theme) -> Line<'static> {
    let standing = game.standing();
    let colour = if standing.is_won() { theme.good } else { theme.bad };
    Line::styled(game.mode().words().ending(outcome, standing.tally()), bold(colour))
}

/// The share code, or the path of the replay.
fn code_lines(code: &str, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let is_share_code = is_code_shaped(code);
    let label = if is_share_code { SHARE_LABEL } else { REPLAY_LABEL };
    let colour = if is_share_code { theme.ink } else { theme.dim };
    let width = width - label.len() as u16;
    let capacity = width * MOST_CODE_ROWS;
    let mut shown = fit(code, capacity);
    if shown.ends_with('…') {
        shown = fit(code, capacity - CUT_NOTE.len() as u16) + CUT_NOTE;
    }
    let letters: Vec<char> = shown.chars().collect();
    let mut lines = Vec::new();
    for part in letters.chunks(width.into()) {
        let start = if lines.is_empty() { label.to_owned() } else { " ".repeat(label.len()) };
        lines.push(Line::from(vec![
            Span::styled(start, theme.dim),
            Span::styled(String::from_iter(part), colour),
        ]));
    }
    lines
}
