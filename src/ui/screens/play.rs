//! A game being played, and how it ended.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board_layout::{BoardLayout, game_heading, message_line};
use crate::app::screens::play::PlayScreen;
use crate::app::{App, MouseTarget};
use crate::game::Aim;
use crate::modes::Outcome;
use crate::session::{Game, Message, NextLevel, SolvedLevel, Tone};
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
    let layout = BoardLayout::new(area, &view);
    let heading = if play.is_a_test() {
        format!("Test · {}", game.solved().level.title())
    } else {
        game_heading(game.solved())
    };
    layout.draw_board(painter, &heading, &view, play.shows_overview);
    if let Some(author) = &game.solved().level.author {
        layout.label_board(painter, &format!(" by {author} "));
    }

    let panels = if let Some(outcome) = game.standing().outcome {
        vec![result_panel(play, outcome, painter.app, theme)]
    } else {
        let mut panels = view.board.panels(game.solved(), theme);
        panels[0].optionally(|panel| add_record(panel, game, &profile.records, theme));
        panels.push(view.legend(layout.room(), play.shows_overview, theme));
        panels
    };
    let foot = padded(layout.draw_panels_and_keys(painter, panels));
    painter.lines(foot, foot_line(play, painter.app.prompt(), foot.width, theme));
}

/// What the last key did, or else the result or the tip.
fn foot_line(play: &PlayScreen, prompt: Option<&str>, width: u16, theme: &Theme) -> Line<'static> {
    let game = &play.game;
    let prompt = prompt.map(|prompt| Message::new(Tone::Advice, prompt));
    match (prompt.as_ref().or(play.message.as_ref()), game.standing().outcome) {
        (Some(message), _) => message_line(message, width, theme),
        (None, Some(outcome)) => result_line(game, outcome, theme),
        (None, None) => match play.introduction {
            Some(line) => message_line(&Message::new(Tone::Advice, line), width, theme),
            None => Line::styled(fit(&game.solved().tip(), width), theme.ink),
        },
    }
}

/// The record to beat, or why this run cannot.
fn add_record(panel: &mut Panel<'_>, game: &Game, records: &Records, theme: &Theme) {
    let solved = game.solved();
    if game.is_assisted() {
        panel.fact("Assisted", "no record", theme.ghost);
    } else if let Some(record) = records.level(&solved.fingerprint).and_then(|level| level.record)
        && !solved.is_pending
    {
        let has_a_par = solved.level.puzzle.aim() != Aim::Richest;
        let is_scored = !has_a_par || solved.best().is_some_and(|best| best.score > 0);
        let value = if is_scored { record.score } else { record.steps };
        // The stars are counted again, since a better route may have been found since.
        let earned = solved.stars_for_win(record.tally());
        let shown = vec![stars(earned, theme), Span::styled(format!(" {value:>4}"), bold(theme.ink))];
        panel.spread(vec![Span::styled("Record", theme.dim)], shown);
    }
}

/// What happened, the stars, and what is next.
fn result_panel<'a>(play: &PlayScreen, outcome: Outcome, app: &App, theme: &'a Theme) -> Panel<'a> {
    let game = &play.game;
    let standing = game.standing();
    let earned = game.solved().stars(standing);

    let mut panel = Panel::new("Result", theme);
    let banner = format!("{:^1$}", game.mode().words().outcome(outcome), usize::from(TEXT_WIDTH));
    panel.line(Span::styled(banner, theme.chip(if standing.is_won() { theme.good } else { theme.bad })));
    if game.solved().is_pending {
        panel
            .text("The level is still being solved. If you leave, the game waits under Continue.", theme.ink);
        return panel;
    }
    panel.line(spaced_stars(earned, theme));
    if standing.is_won() && earned < 3 {
        add_shortfall(&mut panel, game, theme);
    }
    panel.text(&app.plain_keymap().fill_in(comment(game.solved(), earned)), theme.ink);
    if play.is_a_test() {
        panel.text("A test sets no record.", theme.dim);
    } else if standing.is_won() && game.is_assisted() {
        panel.text("Assisted: no record.", theme.ghost);
    } else if play.recorder.is_at_a_new_record(game) {
        panel.text("A new record!", bold(theme.gold));
    }

    if let Some(result) = play.recorder.ladder_result(game, &app.profile().records) {
        let style = if result.is_a_climb() { bold(theme.good) } else { theme.ink.into() };
        panel.line("");
        panel.text(&result.in_words().replace(": ", ":\n"), style);
    } else if let Some(next) = next_in_words(&play.next_level).filter(|_| standing.is_won()) {
        panel.line("");
        panel.text(&next, bold(theme.accent));
    }
    panel
}

/// Why a win has not earned every star.
fn add_shortfall(panel: &mut Panel<'_>, game: &Game, theme: &Theme) {
    let solved = game.solved();
    let words = game.mode().words();
    panel.fact("You", words.short_result(game.standing().tally()), theme.player);
    if let Some(best) = solved.best() {
        panel.fact(solved.verdict.best_label(), words.short_result(best), theme.good);
    }
}

fn next_in_words(next_level: &NextLevel) -> Option<String> {
    Some(match next_level {
        NextLevel::InCampaign(level) => format!("Next: {}", level.title()),
        NextLevel::EndOfChapter(_, chapter) => format!("That ends chapter {}.", chapter + 1),
        NextLevel::OnLadder(_) | NextLevel::Another(_) => "Next: a new level".to_owned(),
        NextLevel::InList(..) => "Next: on with the pack".to_owned(),
        NextLevel::Daily(daily) => format!("Next: the daily {}", daily.mode.title().to_lowercase()),
        NextLevel::Nothing => return None,
    })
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

/// For when the last key has left no message.
fn result_line(game: &Game, outcome: Outcome, theme: &Theme) -> Line<'static> {
    let standing = game.standing();
    let colour = if standing.is_won() { theme.good } else { theme.bad };
    Line::styled(game.mode().words().ending(outcome, standing.tally()), bold(colour))
}
